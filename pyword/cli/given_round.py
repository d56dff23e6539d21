"""Read the round that `solve-hint` is given: as arguments, on stdin, or as the daily in play."""

import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

from pyword.engine import Rules, Word
from pyword.errors import PywordError, plural
from pyword.files.decoding import decode
from pyword.files.reading import read_at_most
from pyword.play.match import Overtaken
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.reading.clues import Pair, clues_after, secret_of_bare_round
from pyword.reading.posts import pairs_of_arguments
from pyword.reading.transcript import pairs_of_transcript
from pyword.records.storage.places import users_places
from pyword.solver.position import Position
from pyword.terminal import is_terminal, note, quoted, read_pasted
from pyword.wording.texts import price_of_a_hint
from pyword.words.lists import parse_word

MAX_TRANSCRIPT = 1024 * 1024


def _pairs(arguments: list[str], start: Position) -> list[Pair]:
    """Return the guesses and marks of the arguments or, for `-`, of what is on stdin."""
    if "-" not in arguments:
        return pairs_of_arguments(arguments, start.rules, needs_marks=start.needs_marks)
    if len(arguments) > 1:
        raise PywordError("'-' reads the whole round from stdin, so no guess can stand beside it")
    if is_terminal(sys.stdin):
        data = read_pasted("Paste the round")
    else:
        data = read_at_most(None, MAX_TRANSCRIPT + 1)
    if len(data) > MAX_TRANSCRIPT:
        raise PywordError("the transcript is over the limit of 1 MB; paste only the last round")
    pasted = decode(data)
    pasted.encoding.refuse_binary()
    for doubt in pasted.doubts("stdin"):
        note(doubt)
    return pairs_of_transcript(pasted.text, start.rules, needs_marks=start.needs_marks)


def _secrets(texts: list[str], rules: Rules) -> tuple[Word, ...]:
    """Return the words of `--secret`, which is given once for each board or not at all."""
    secrets = tuple(parse_word(text, rules, "--secret") for text in texts)
    if secrets and rules.evasive:
        raise PywordError("--evasive and --secret cannot be combined: its marks need no secret")
    if secrets and not len(secrets) == len(set(secrets)) == rules.boards:
        raise PywordError(
            f"--secret takes {plural(rules.boards, 'distinct word')}, one for each board"
        )
    return secrets


def position_after(
    start: Position, arguments: list[str], named_secrets: list[str], *, is_reviewed: bool
) -> Position:
    """Return the position after the given round.

    In a review of the web game, guesses that all lack marks are a won round.
    """
    secrets = _secrets(named_secrets, start.rules)
    may_be_bare = start.web and is_reviewed and not secrets
    if may_be_bare and (last := secret_of_bare_round(arguments, start.rules)):
        secrets = (last,)
    start = replace(start, secrets=secrets)
    return start.at(clues_after(start, _pairs(arguments, start)))


def daily_in_play(
    start: Position, setup: Setup, history: Path | None, name: str | None
) -> Position:
    """Return the position of the player's daily in play, and count a hint for it.

    Without one, return `start`.
    """
    places = users_places(history=history)
    with closing(Session(places, note, today=date.today, name=name)) as session:
        if not (match := session.daily_in_play(setup)):
            return start
        try:
            match.take_hint()
        except Overtaken:
            return daily_in_play(start, setup, history, name)
    guesses = ", ".join(match.game.current.guesses) or "no guess"
    taken = f"this is for the daily in play of {quoted(match.player)}, after {guesses}"
    note(f"Note: {taken}, and counts as a hint of it. {price_of_a_hint(is_daily=True)}")
    return start.under(match.game.rules).at(match.game.current.clues)
