"""Build the lines of text around the grid."""

from datetime import datetime

from rich.style import Style
from rich.text import Text

from pyword.board.state import State
from pyword.board.tiles import FAINT
from pyword.engine import Marking, Stage, Word
from pyword.errors import plural
from pyword.play.match import Match
from pyword.wording import texts
from pyword.wording.charts import distribution_chart, streak_text

_MAX_NAME_SHOWN = 16
_MAX_NAME_TYPED = 70  # Of a longer name, the end is shown.
_BAR_WIDTH = 24


def _modes(match: Match) -> list[str]:
    modes = [match.deal.label] if match.deal.label else []
    if match.game.rules.marking is Marking.WORDLE:
        modes.append("wordle")
    if match.game.rules.hard:
        modes.append("hard")
    if match.is_practice:
        modes.append("practice")
    return modes


def title(state: State) -> Text:
    modes = _modes(state.match) if state.match else []
    return Text.assemble(("PyWord", "bold"), ("".join(f" · {mode}" for mode in modes), FAINT))


def standing(state: State) -> Text:
    """Return the round, the score as far as it has been revealed, and the player."""
    if not (match := state.match):
        return Text()
    rounds = match.game.stages
    revealed = rounds[: state.shown] if state.unflipped else rounds[: state.shown + 1]
    text = Text()
    if len(rounds) > 1:
        text.append(f"Round {state.shown + 1}/{len(rounds)} · ")
    if not state.session.settings.is_daily_word:
        text.append(f"Score {sum(played.points for played in revealed)} · ")
    name = Text(match.player)
    name.truncate(_MAX_NAME_SHOWN, overflow="ellipsis")
    return text + name


def _name_field(state: State) -> Text:
    field = Text.assemble((state.typed[-_MAX_NAME_TYPED:], "bold"), (" ", "reverse"))
    return Text.assemble(texts.ASK_NAME.strip(), "\n\n", field, f"\n\n{state.message}")


def _meaning_link(word: Word) -> Text:
    link = Style(link=texts.meaning_url(word), underline=True)
    return Text.assemble("^W looks up ", (word, link), " in Wiktionary.")


def _after_round(state: State, match: Match, played: Stage) -> list[str]:
    if played is not match.game.stages[-1]:
        return ["Enter goes on to the next round."]
    if state.daily_stats:
        return []
    if state.session.settings.is_daily_word:
        return ["^Y shares it. ^N starts the next game."]
    rank = f": rank {match.placing.rank} in the Hall of Fame" if match.placing.rank else ""
    total = plural(match.game.score, "point")
    return [f"{total} in all{rank}.", "^Y shares it. ^N starts the next game."]


def message(state: State) -> Text:
    match = state.match
    played = state.round
    if not (match and played):
        return _name_field(state)
    head = "Thinking..." if state.is_thinking and not state.message else state.message
    lines: list[Text | str] = []
    if played.over and not state.unflipped:
        [outcome] = played.outcomes
        head = texts.round_result(outcome, gap="\n")
        if played.won and state.session.settings.is_daily_word:
            head = texts.word_found(outcome)
        lines = [_meaning_link(outcome.secret), state.message, *_after_round(state, match, played)]
    elif not (head or played.clues):
        lines = ["Type a word and press Enter."]
    first, _, rest = head.partition("\n")
    faint = (Text.assemble(line, style=FAINT) for line in [*lines, *state.inbox.lines])
    parts = [Text(first, "bold"), Text(rest), *faint]
    return Text("\n").join(part for part in parts if part)


def daily_result(state: State) -> Text | None:
    """Return what stands in the keyboard's place once today's word is over."""
    stats = state.daily_stats
    match = state.match
    if not (stats and match and match.deal.day) or state.unflipped:
        return None
    chart = Text(
        distribution_chart(stats.distribution, stats.played - stats.won, False, _BAR_WIDTH), FAINT
    )
    played = match.game.current
    if not match.is_practice:
        chart.highlight_regex(
            rf"(?m)^  {len(played.clues) if played.won else 'X'} .*", "bold #f8f8f8"
        )
    next_word = texts.next_word(match.deal.day, datetime.now().astimezone())
    return Text.assemble((streak_text(stats), "bold"), "\n", chart, f"\n^Y shares. {next_word}")
