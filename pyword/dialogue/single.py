"""Run a single game: one word, or several boards at once."""

from datetime import datetime

from pyword.dialogue.turns import Reviewing, play_stage, player_name, show_placing, show_share
from pyword.engine import Stage
from pyword.errors import plural
from pyword.play.match import Match, Overtaken
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.stats import of_mode
from pyword.terminal import EndOfInput, ask, enable_line_editing
from pyword.wording import spoken, texts
from pyword.wording.charts import distribution_chart, streak_text
from pyword.wording.display import Display
from pyword.words.lists import true_spelling


def _is_ready(name: str, display: Display) -> bool:
    question = texts.ASK_READY.format(name=name)
    while (reply := ask(question, echo=display.echo).strip().lower()) not in ("y", "n", "q"):
        print(texts.INVALID_READY)
    return reply == "y"


def _ending(stage: Stage, name: str) -> str:
    """Return the lines that say how the game ended, and show its words."""
    tries = plural(len(stage.clues), "guess", "guesses")
    why = texts.why_lost(stage.outcomes, "You have used up your guesses.")
    if len(stage.rounds) == 1:
        ending = texts.SINGLE_WIN if stage.won else texts.SINGLE_LOSS
        word = true_spelling(stage.rounds[0].secret, stage.rules)
        return ending.format(name=name, word=word, tries=tries, why=why)
    won = texts.BOARDS_WIN.format(name=name, boards=len(stage.rounds), tries=tries)
    lines = [won if stage.won else why]
    for number, outcome in enumerate(stage.outcomes, 1):
        result = spoken.result_text(outcome, stage.rules)
        lines.append(f"Board {number}: {true_spelling(outcome.secret, stage.rules)}, {result}.")
    return "\n".join(lines)


def _play(session: Session, match: Match, display: Display) -> None:
    played = match.game.current
    try:
        if not play_stage(session, match, played, texts.ASK_WORD, display):
            return
    except Overtaken:
        _play(session, match, display)
        return
    print(_ending(played, match.player))
    Reviewing(session, match, display).show(played)
    if match.placing.rank:
        show_placing(match, display)
    if display.everyday and match.record.day and match.is_todays_daily:
        stats = of_mode(match.record, session.store.finished(match.player), session.today())
        losses = stats.losses
        if display.is_spoken:
            print(spoken.streak_text(*stats.daily_streak))
            print(spoken.distribution_text(stats.distribution, losses))
        else:
            print(f"\n{streak_text(stats)}")
            print(distribution_chart(stats.distribution, losses, display.plain))
        now = datetime.now().astimezone()
        print(texts.next_word(match.record.day, now, is_spoken=display.is_spoken))
    show_share(match, display)


def run(session: Session, setup: Setup, display: Display) -> None:
    session.store.check_hall(setup.rules, is_single=setup.single)
    session.store.deliver()
    enable_line_editing()
    try:
        name = player_name(session, display)
        if display.everyday or _is_ready(name, display):
            _play(session, session.start(setup, name), display)
        else:
            print(texts.NOT_READY.format(name=name))
    except EndOfInput:
        print(texts.GOODBYE)
