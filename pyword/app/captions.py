"""Build the lines of text around the grid."""

from datetime import datetime

from rich.style import Style
from rich.text import Text

from pyword.app.state import State
from pyword.app.widgets.bars import bars
from pyword.app.widgets.grid import capitals, known_letters
from pyword.app.widgets.tiles import FAINT, Skin
from pyword.engine import Marking, Word, marks_for
from pyword.errors import plural
from pyword.records.game_record import GameRecord
from pyword.records.stats import Stats
from pyword.wording import texts
from pyword.wording.charts import streak_text
from pyword.wording.modes import list_names
from pyword.wording.numbers import duration

_NO_WORD = "That is not in the dictionary."
_BARS_WIDTH = 32
_FEWEST_LINES_FOR_BARS = 7


def title(game: GameRecord) -> str:
    parts = [game.shown_label, *list_names(game), *game.rules.labels()]
    if game.web:
        parts.append("web game")
    if game.practice:
        parts.append(f"practice: {game.practice}")
    return " · ".join(filter(None, parts))


def status_line(state: State, *, has_clock: bool) -> str:
    """Return the round and the score as far as they are revealed, the time, and the player."""
    match = state.match
    stages = match.game.stages
    parts = []
    if len(stages) > 1:
        revealed = stages[: state.shown] if state.unflipped else stages[: state.shown + 1]
        parts.append(f"Round {state.shown + 1}/{len(stages)}")
        parts.append(f"Score {sum(stage.points for stage in revealed)}")
    if has_clock and match.seconds is not None:
        parts.append(duration(match.seconds))
    return " · ".join([*parts, match.player])


def _meaning_link(word: Word) -> Text:
    link = Style(link=texts.meaning_url(word), underline=True)
    return Text.assemble("^W looks up ", (word, link), " in Wiktionary.")


def known(state: State) -> Text:
    """Return the line that shows one board's placed letters, and those that are somewhere else."""
    [board, *others] = state.boards
    if others or not board.revealed or state.has_ended:
        return Text()
    word, elsewhere = known_letters(board.revealed, state.rules)
    alphabet = state.match.alphabet
    line = Text(capitals(word, alphabet, " "), "bold")
    if elsewhere:
        line.append("  elsewhere: ", f"not bold {FAINT}").append(capitals(elsewhere, alphabet, " "))
    return line


def _result(state: State) -> list[str]:
    """Return the lines that say how the shown stage ended."""
    stage = state.stage
    if len(stage.rounds) > 1:
        if stage.won:
            return [f"You won all {len(stage.rounds)} boards in {len(stage.clues)} guesses."]
        missed = ", ".join(outcome.secret for outcome in stage.outcomes if not outcome.won)
        return [f"{texts.why_lost(stage.outcomes)} You missed {missed}."]
    [outcome] = stage.outcomes
    if outcome.won and state.match.record.is_single:
        return texts.word_found(outcome)
    return texts.round_lines(outcome)


def _ending(state: State) -> list[Text | str]:
    match = state.match
    lines: list[Text | str] = []
    if state.stage is not match.game.stages[-1]:
        lines.append("Enter goes on to the next round.")
    else:
        facts = [] if match.seconds is None else [f"Time {duration(match.seconds)}."]
        if not match.record.is_single:
            rank = f": rank {match.placing.rank} in the Hall of Fame" if match.placing.rank else ""
            facts.insert(0, f"{plural(match.game.score, 'point')} in all{rank}.")
        lines.append(" ".join(facts))
    if len(state.stage.rounds) == 1:
        lines.append(_meaning_link(state.stage.rounds[0].secret))
    return lines


def _first_differs_from_wordle(state: State) -> bool:
    """Whether the latest guess is the game's first whose marks Wordle would give otherwise."""
    if state.match.record.is_single or not state.stage.clues:
        return False
    differs = [
        clue.marks != marks_for(clue.guess, played.secret, Marking.WORDLE)
        for played in state.match.game.rounds[: state.shown + 1]
        for clue in played.clues
    ]
    return differs[-1] and not any(differs[:-1])


def _prompts(state: State) -> list[Text | str]:
    """Return what helps with the next guess."""
    stage = state.stage
    lines: list[Text | str] = []
    if _first_differs_from_wordle(state):
        lines.append(texts.REPEATED_LETTER)
    if not (stage.clues or state.message):
        lines.append("Type a word and press Enter.")
    if left := len(state.match.record.words_left):
        lines.append(f"{plural(left, 'word')} left, turn {stage.turn} of {state.rules.turns}.")
    if len(stage.rounds) > 1 and not stage.over:
        fill_in = " Tab fills in a word." if state.known_word else ""
        lines.append(texts.open_boards_text(stage) + fill_in)
    return lines


def message(state: State) -> Text:
    if state.has_ended:
        first, *rest = [*_result(state), state.message]
        faint = _ending(state)
    else:
        first, *rest = [_NO_WORD] if state.is_no_word else [state.message, state.detail]
        faint = _prompts(state)
    parts = [Text(first, "bold"), *map(Text, rest), *(Text.assemble(f, style=FAINT) for f in faint)]
    return Text("\n").join(part for part in parts if part)


def figures(state: State, stats: Stats, skin: Skin, lines: int) -> list[Text]:
    """Return what stands in the keyboard's place once a game is over, in at most `lines` lines."""
    game = state.match.record
    parts = []
    if game.day and state.match.is_todays_daily:
        parts.append(Text(streak_text(stats), "bold"))
        parts.append(Text(texts.next_word(game.day, datetime.now().astimezone()), FAINT))
    elif stats.games:
        parts.append(Text(f"{stats.games_won:,} won of {plural(stats.games, 'game')}", "bold"))
    room = lines - len(parts)
    if stats.games and room >= _FEWEST_LINES_FOR_BARS:
        latest = str(len(state.stage.clues)) if state.stage.won else "X"
        latest = "none" if game.practice else latest
        chart = bars(skin, stats.distribution, stats.losses, _BARS_WIDTH, room, latest).split()
        for line in chart:  # Lines of one width stay aligned when they are centred.
            line.truncate(_BARS_WIDTH, pad=True)
        parts[1:1] = chart
    return parts
