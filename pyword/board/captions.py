"""The lines of text around the grid."""

from rich.text import Text

from pyword.board.state import State
from pyword.board.tiles import FAINT
from pyword.dialogue import texts
from pyword.engine import Marking
from pyword.errors import plural

_MAX_NAME_SHOWN = 16


def title(state: State) -> Text:
    modes = []
    if match := state.match:
        marking, hard, _ = match.game.rules
        modes = [match.label, *["wordle"] * (marking is Marking.WORDLE), *["hard"] * hard]
        modes += ["practice"] * match.practice
    return Text.assemble(("PyWord", "bold"), ("".join(f" · {m}" for m in modes if m), FAINT))


def standing(state: State) -> Text:
    """The round, the score as far as it has been revealed, and the player."""
    if not (match := state.match):
        return Text()
    rounds, name = match.game.rounds, Text(match.name)
    score = sum(played.points for played in rounds[: state.shown + (not state.revealing)])
    name.truncate(_MAX_NAME_SHOWN, overflow="ellipsis")
    return Text(f"Round {state.shown + 1}/{len(rounds)} · Score {score} · ") + name


def message(state: State) -> Text:
    match, played = state.match, state.round
    if not (match and played):
        field = Text.assemble((state.typed[-70:], "bold"), (" ", "reverse"))
        return Text.assemble(texts.ASK_NAME.strip(), "\n\n", field, f"\n\n{state.message}")
    head, lines = state.message, []
    if played.over and not state.revealing:
        head, lines = texts.round_result(played).replace("! ", "!\n"), [state.message]
        if played is not match.game.rounds[-1]:
            lines.append("Enter goes on to the next round.")
        else:
            rank = f": rank {match.rank} in the Hall of Fame" if match.rank else ""
            lines.append(f"{plural(match.game.score, 'point')} in all{rank}.")
            lines.append("^Y shares it. ^N starts the next game.")
    elif not (head or played.clues):
        lines.append("Type a word and press Enter.")
    first, _, rest = head.partition("\n")
    parts = [(first, "bold"), (rest, ""), *((line, FAINT) for line in lines + state.notes)]
    return Text("\n").join(Text.assemble(part) for part in parts if part[0])
