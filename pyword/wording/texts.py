"""Hold the fixed texts. The menu dialogue is specified byte for byte, trailing spaces included."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from math import ceil
from urllib.parse import quote

from pyword.engine import (
    Ending,
    MalformedGuess,
    Marking,
    Outcome,
    Rules,
    Stage,
    Word,
    WrongLength,
    accolade,
    marks_for,
    points,
)
from pyword.engine.fame import Entry
from pyword.errors import plural
from pyword.words.lists import true_spelling

WELCOME = "Welcome to PyWord."
MENU = """
----- Main Menu -----
(R)ules
(N)ew Game
(H)all of Fame
(Q)uit
"""
ASK_CHOICE = "What would you like to do? "
ASK_NAME = "Enter your player name: "
INVALID_CHOICE = "\nInvalid choice. Please try again."
QUITTING = "\nQuitting game."
GOODBYE = "\nGoodbye."
_RULES = """\
PyWord is a word guessing game similar to Wordle.
The goal is to guess {goal} in as few tries as possible.
{you} have {tries} to guess {what}.
{feedback}"""
_MARKS_FEEDBACK = """\
After each guess, you will receive feedback on your guess:
  ! means a correct letter in the correct position
  ? means a correct letter in the wrong position
  X means an incorrect letter"""
_SPOKEN_FEEDBACK = (
    "After each guess, you hear which letters are in the right place, which are elsewhere in the "
    "word, and which are absent."
)

ASK_READY = "Are you ready, {name}? Y/N: "
INVALID_READY = "Invalid input. Please enter 'Y' for Yes or 'N' for No."
NOT_READY = "No problem, {name}. Come back when you are ready. Goodbye."
ASK_WORD = "Enter a word: "
SINGLE_WIN = "Congratulations, {name}! You guessed the word, {word}, in {tries}."
SINGLE_LOSS = "{why} The Wordle was {word}.\nBetter luck next time."
BOARDS_WIN = "Congratulations, {name}! You guessed all {boards} words in {tries}."


def short_rules(rules: Rules, *, single: bool = False, is_spoken: bool = False) -> str:
    """Return the seven lines of rules, as they hold for this game."""
    goal = "one secret word" if single else "three secret words"
    what = "the secret word, which dodges your guesses" if rules.evasive else "the secret word"
    if rules.boards > 1:
        goal = f"{rules.boards} secret words at once"
        what = "them all"
    return _RULES.format(
        goal=goal,
        you="You" if single else "Each round you",
        tries="six tries" if rules.turns == Rules().turns else plural(rules.turns, "try", "tries"),
        what=what,
        feedback=_SPOKEN_FEEDBACK if is_spoken else _MARKS_FEEDBACK,
    )


RULES = short_rules(Rules())


def price_of_a_hint(*, is_daily: bool) -> str:
    streak = " It keeps your streak." if is_daily else ""
    return f"With a hint, a win stays out of your averages and the Hall of Fame.{streak}"


def round_name(rules: Rules) -> str:
    return "Board" if rules.boards > 1 else "Round"


def open_boards_text(stage: Stage) -> str:
    left = plural(stage.rules.turns - len(stage.clues), "guess", "guesses")
    return f"{plural(len(stage.open_rounds), 'board')} open, {left} left."


def why_lost(outcomes: Iterable[Outcome], out_of_turns: str = "You ran out of tries.") -> str:
    has_given_up = any(outcome.ending is Ending.GIVEN_UP for outcome in outcomes)
    return "You gave up." if has_given_up else out_of_turns


def refusal(error: ValueError, rules: Rules) -> str:
    """Return the line that says why a guess was refused."""
    if isinstance(error, WrongLength):
        return f"Invalid guess. Please enter {rules.length} characters or 'Q' to quit."
    if isinstance(error, MalformedGuess):
        return "Invalid guess. Please only enter letters."
    return f"Invalid guess. {error}"


def turn_or_x(outcome: Outcome) -> str:
    """Return the turn of a win, or X for a loss."""
    return str(outcome.turn) if outcome.won else "X"


def round_result(outcome: Outcome, rules: Rules) -> str:
    """Return the two sentences that end a round of the classic game."""
    if outcome.won:
        return f"{accolade(outcome.turn)}! You earned {outcome.points} points this round."
    return f"{why_lost([outcome])}\nThe word was {true_spelling(outcome.secret, rules)}."


def meaning_url(word: Word, rules: Rules) -> str:
    """Return a search of the language's Wiktionary, which goes straight to an exact title."""
    title = quote(true_spelling(word, rules))
    return f"https://{rules.language}.wiktionary.org/w/index.php?search={title}"


def _start_of(day: date) -> datetime:
    """Return a day's first moment in local time, which is 1:00 where a clock skips midnight."""
    midnights = (datetime.combine(day, time(fold=fold)).astimezone() for fold in (0, 1))
    return min(moment for moment in midnights if moment.date() >= day)


def next_word(day: date, now: datetime, *, is_spoken: bool = False) -> str:
    """Say how long it is from now, an aware time, until the daily after that day's."""
    left = _start_of(day + timedelta(1)) - now
    if left <= timedelta():
        return "A new word is out."
    hours, minutes = divmod(ceil(left / timedelta(minutes=1)), 60)
    if is_spoken:
        return f"The next word comes in {plural(hours, 'hour')} and {plural(minutes, 'minute')}."
    return f"Next word in {hours} h {minutes:02} min."


def made_it(name: str, score: int) -> str:
    return (
        f"Way to go {name}!\n"
        f"You earned a total of {score} points and made it into the Hall of Fame!"
    )


def hall_table(rows: Iterable[tuple[int, Entry]]) -> str:
    lines = (f"{rank:3} : {score:5} : {name}" for rank, (score, name) in rows)
    return "\n".join(["--- Hall of Fame ---", " ## : Score : Player", *lines])


def full_rules() -> str:
    """Return the rules that the seven lines leave out, with figures and marks from the engine."""
    turns = Rules().turns
    table = "\n".join(
        f"  {turn or '-':>11}  {turns - turn:15}  {points(turn):6}  {accolade(turn)}"
        for turn in range(turns + 1)
    )
    pyword, wordle = (marks_for("geese", "perky", marking) for marking in Marking)
    return f"""\
Points (a lost round earns 0):
  Win on turn  Turns remaining  Points  Accolade
{table}

A repeated letter, with the guess geese against the secret perky:
  pyword  {pyword}  ? means anywhere else in the secret, however often you use it
  wordle  {wordle}  each letter of the secret answers for one mark, ! first

Hard mode:
  A ! letter must stay in its place, and the guess must contain every ? letter:
  once under pyword; under wordle, as often as one guess has marked it ! and ?
  together. The secret itself is always allowed.

Variants:
  --turns N     A round has 1 to 20 turns. A win after turn {turns} earns 1 point.
  --ultra-hard  A guess must be possible as the secret: if it were, every
                earlier guess would have got the marks that it got.
  --boards N    Guess 2 to 8 words at once, in N + {turns - 1} turns. A guess is marked on
                every board that is not yet won, and each scores as a round.
  --evasive     The secret dodges: each guess gets the marks that leave the
                most words. Corner it in {Rules(evasive=True).usual_turns} turns.
  Other turns, boards and evasive secrets have statistics of their own.

Giving up:
  Type 'give up' in a game with any option, or press Ctrl-G on the board. The
  round is lost, its word is shown, and the game goes on."""
