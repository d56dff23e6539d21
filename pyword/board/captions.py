"""The lines of text around the grid."""

from datetime import datetime

from rich.text import Text

from pyword.board.state import State
from pyword.board.tiles import FAINT
from pyword.engine import Marking
from pyword.errors import plural
from pyword.wording import texts
from pyword.wording.charts import distribution_chart, streak_text

_MAX_NAME_SHOWN, _BAR_WIDTH = 16, 24


def title(state: State) -> Text:
    modes = []
    if match := state.match:
        rules = match.game.rules
        modes = [
            match.deal.label,
            *["wordle"] * (rules.marking is Marking.WORDLE),
            *["hard"] * rules.hard,
        ]
        modes += ["practice"] * match.is_practice
    return Text.assemble(("PyWord", "bold"), ("".join(f" · {m}" for m in modes if m), FAINT))


def standing(state: State) -> Text:
    """The round, the score as far as it has been revealed, and the player."""
    if not (match := state.match):
        return Text()
    rounds, name = match.game.rounds, Text(match.player)
    score = sum(played.points for played in rounds[: state.shown + (not state.unflipped)])
    name.truncate(_MAX_NAME_SHOWN, overflow="ellipsis")
    number = f"Round {state.shown + 1}/{len(rounds)} · " * (len(rounds) > 1)
    return Text(f"{number}Score {score} · ") + name


def message(state: State) -> Text:
    match, played = state.match, state.round
    if not (match and played):
        field = Text.assemble((state.typed[-70:], "bold"), (" ", "reverse"))
        return Text.assemble(texts.ASK_NAME.strip(), "\n\n", field, f"\n\n{state.message}")
    head, lines = state.message, []
    if played.over and not state.unflipped:
        head, lines = texts.round_result(played, gap="\n"), [state.message]
        if played is not match.game.rounds[-1]:
            lines.append("Enter goes on to the next round.")
        elif not state.daily_stats:
            rank = f": rank {match.placing.rank} in the Hall of Fame" if match.placing.rank else ""
            lines.append(f"{plural(match.game.score, 'point')} in all{rank}.")
            lines.append("^Y shares it. ^N starts the next game.")
    elif not (head or played.clues):
        lines.append("Type a word and press Enter.")
    first, _, rest = head.partition("\n")
    parts = [(first, "bold"), (rest, ""), *((line, FAINT) for line in lines + state.notes)]
    return Text("\n").join(Text.assemble(part) for part in parts if part[0])


def daily_result(state: State) -> Text | None:
    """What stands in the keyboard's place once today's word is over."""
    stats, match = state.daily_stats, state.match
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
