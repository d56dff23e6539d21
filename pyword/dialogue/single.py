"""Run the one-word game."""

from datetime import datetime

from pyword.dialogue.turns import play_round, player_name, show_review, show_share
from pyword.errors import plural
from pyword.play.match import Match, Overtaken
from pyword.play.session import Session
from pyword.terminal import EndOfInput, ask, enable_line_editing
from pyword.wording import spoken, texts
from pyword.wording.charts import distribution_chart, streak_text
from pyword.wording.display import Display


def _is_ready(name: str, display: Display) -> bool:
    question = texts.ASK_READY.format(name=name)
    while (reply := ask(question, echo=display.echo).strip().lower()) not in ("y", "n", "q"):
        print(texts.INVALID_READY)
    return reply == "y"


def _play(session: Session, match: Match, display: Display) -> None:
    played = match.game.current
    try:
        if not play_round(match, played, texts.ASK_WORD, display):
            return
    except Overtaken:
        _play(session, match, display)
        return
    tries = plural(len(played.clues), "guess", "guesses")
    ending = texts.SINGLE_WIN if played.won else texts.SINGLE_LOSS
    print(ending.format(name=match.player, word=played.rounds[0].secret, tries=tries))
    show_review(session, played, display)
    if display.everyday and match.deal.day and match.is_todays_daily:
        stats = session.statistics.of_this_daily(match.player)
        losses = stats.played - stats.won
        if display.is_spoken:
            print(spoken.streak_text(*stats.daily_streak))
            print(spoken.distribution_text(stats.distribution, losses))
        else:
            print(f"\n{streak_text(stats)}")
            print(distribution_chart(stats.distribution, losses, display.plain))
        now = datetime.now().astimezone()
        print(texts.next_word(match.deal.day, now, is_spoken=display.is_spoken))
    show_share(match, display)


def run(session: Session, display: Display) -> None:
    enable_line_editing()
    try:
        name = player_name(session, display)
        if display.everyday or _is_ready(name, display):
            _play(session, session.start(name), display)
        else:
            print(texts.NOT_READY.format(name=name))
    except EndOfInput:
        print(texts.GOODBYE)
