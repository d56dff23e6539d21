"""Name games, days and results as the app shows them."""

from datetime import date

from pyword.engine import Ending, Outcome, Rules, Word, accolade
from pyword.errors import plural
from pyword.records.game_record import GameRecord, Practice
from pyword.records.modes import Mode, Modes
from pyword.wording.modes import daily_list_names
from pyword.wording.spelling import Spelling
from pyword.words.lists import true_spelling

WEB_GAMES = {1: "Wordle", 2: "Dordle", 4: "Quordle", 8: "Octordle"}  # By their boards.


def day_text(day: date) -> str:
    """Return a date in the one form that the app uses."""
    return f"{day.day} {day:%B %Y}"


def guesses_text(count: int) -> str:
    return plural(count, "guess", "guesses")


def in_language(heading: str, language: str) -> str:
    """Return a screen's heading with the language's name, unless that is English."""
    return " · ".join([heading, *Rules(language=language).labels()])


def daily_name(boards: int) -> str:
    return "Daily" if boards == 1 else f"Daily of {boards}"


def mode_title(mode: Mode) -> str:
    """Return a mode's short name, such as `Daily of 4` or `Classic, 8 turns`."""
    rules = mode.rules
    name = "One word"
    if mode.is_web:
        name = "Web game"
    elif not mode.is_single:
        name = "Classic daily" if mode.daily else "Classic"
    elif rules.evasive:
        name = "Evasive"
    elif mode.daily:
        name = daily_name(rules.boards)
    elif rules.boards > 1:
        name = f"{rules.boards} boards"
    listed = daily_list_names(mode.daily) if mode.daily else []
    return ", ".join([name, *listed, *rules.labels(without=["boards", "evasive"])])


def game_name(game: GameRecord) -> str:
    name = mode_title(Modes([]).of(game))
    return f"{name}, challenge" if game.practice is Practice.CHALLENGE else name


def game_title(game: GameRecord) -> str:
    """Return a game's name, with its day or its seed, and whatever is unusual about it."""
    parts = [game_name(game)]
    if game.day or game.web:
        parts.append(day_text(game.day or game.finished.date()))
    if game.rules.hard:
        parts.append("ultra-hard" if game.rules.ultra_hard else "hard")
    if game.practice is Practice.SEED:
        parts.append(game.label)
    if game.practice not in (None, Practice.CHALLENGE):
        parts.append("with hints" if game.practice is Practice.HINTS else "practice")
    return " · ".join(filter(None, parts))


def shown_secret(word: Word, rules: Rules, alphabet: str) -> str:
    """Return a secret in capitals, with the accents of its true spelling."""
    return Spelling(in_capitals=True, alphabet=alphabet).word(true_spelling(word, rules))


def shown_secrets(game: GameRecord) -> list[str]:
    return [shown_secret(word, game.rules, game.alphabet) for word in game.secrets]


def result_text(game: GameRecord) -> str:
    """Return a finished game's result in a word: its guesses of its turns, or its points."""
    if not game.is_single:
        return plural(game.score, "point")
    return f"{len(game.guesses) if game.is_won else 'X'}/{game.rules.turns}"


def status_text(game: GameRecord) -> str:
    """Say in a few words how a game stands."""
    if not game.is_single:
        return result_text(game) if game.is_over else f"Round {len(game.outcomes) + 1}"
    if not game.is_over:
        return f"Guess {len(game.guesses) + 1} of {game.rules.turns}"
    return f"Won in {len(game.guesses)}" if game.is_won else "Lost"


def _before_a_missed_word(outcome: Outcome) -> str:
    return (
        f"{'You gave up.' if outcome.ending is Ending.GIVEN_UP else 'Not this time.'} The word was"
    )


def round_ending(outcome: Outcome) -> tuple[str, str]:
    """Return the lines that end a round of the classic game. A missed word is to follow them."""
    if outcome.won:
        return f"{accolade(outcome.turn)}!", f"You earned {plural(outcome.points, 'point')}."
    return _before_a_missed_word(outcome), ""


def headline(game: GameRecord) -> str:
    """Return the first line of a finished game's card."""
    outcomes = game.outcomes
    guesses = len(game.guesses)
    if not game.is_single:
        return f"{plural(game.score, 'point')} in all"
    if game.is_won and len(outcomes) > 1:
        return f"All {len(outcomes)} words in {guesses} guesses!"
    if game.is_won:
        praise = "Cornered" if game.rules.evasive else accolade(guesses)
        return f"{praise}! {shown_secrets(game)[0]} in {guesses}"
    if len(outcomes) > 1:
        return f"You found {sum(outcome.won for outcome in outcomes)} of {len(outcomes)} words"
    return _before_a_missed_word(outcomes[0])
