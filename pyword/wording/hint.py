"""Put a hint into sentences, as one value that each front end draws in its own shape."""

from collections import Counter
from typing import NamedTuple

from pyword.engine import Marking, Word, accolade, marks_for, one_form, points
from pyword.engine.messages import Message, Option
from pyword.errors import plural
from pyword.solver.coaching.diagnosis import Diagnosis, Shortage
from pyword.solver.coaching.hints import Hint, Reveal, Status
from pyword.solver.objective import Goal
from pyword.solver.plan import Advice, Forecast
from pyword.solver.position import Position
from pyword.wording.numbers import fine_percent, percent
from pyword.wording.spelling import AS_TYPED, Spelling

_UNNAMED = "which PyWord does not name"
_WHOLE_CHANCE_FROM = 0.1  # A word's chance below this keeps a decimal.


class Suggested(NamedTuple):
    """The figures of one suggested guess."""

    guess: Word
    points: float | None  # None in a game without points.
    guesses: float
    wins: str
    could_win: bool


class Counsel(NamedTuple):
    """What a hint says of the next guess."""

    heading: str
    reason: str
    outlook: list[str]
    suggested: list[Suggested]
    is_reason_a_line: bool  # The reason names the further guesses of a forced win.
    is_for_points: bool  # The guesses are ranked by their points.
    is_proven: bool


class WordsTold(NamedTuple):
    """What a hint says of the words of one board."""

    board: int | None  # None in a game of one board.
    left: int  # How many words fit. It is 0 once the board is won.
    count_text: str  # How many words fit, or why none does.
    unnamed: str = ""  # How many more fit that are withheld.
    letter: str = ""
    words: tuple[Word, ...] = ()  # The likeliest first, if they are revealed.
    chances: tuple[float, ...] = ()  # Empty if all are equally likely.
    is_narrowed: bool = False  # A guess has been made, so the words are not the whole list.


class HintTold(NamedTuple):
    counsel: Counsel | None
    opening: str  # Where a game of several boards stands.
    boards: list[WordsTold]
    outside_the_list: str
    on_the_marking: list[str]


def _fit(count: int, noun: str) -> str:
    return f"{plural(count, noun)} {'fits' if count == 1 else 'fit'}"


def chance_text(chance: float, *, is_spoken: bool = False) -> str:
    return percent(chance, _WHOLE_CHANCE_FROM, is_spoken=is_spoken)


def _win_rate(hint: Hint, forecast: Forecast, is_spoken: bool) -> str:
    return fine_percent(hint.win_rate(forecast), is_spoken=is_spoken)


def _source(hint: Hint) -> str:
    return "dictionary" if hint.position.web or hint.diagnosis else "list"


def _shortage_text(shortage: Shortage) -> str:
    *others, last = shortage.boards
    said = (
        f"No word fits: boards {', '.join(map(str, others))} and {last} each need a word of their "
        f"own, and only {_fit(shortage.words, 'word')} them."
    )
    if shortage.is_beyond_the_dictionary:
        return f"{said} Check the marks and the number of boards."
    return f"{said} If the marks and the number of boards are right, the list lacks a secret."


def diagnosis_text(diagnosis: Diagnosis, spelling: Spelling = AS_TYPED) -> str:
    words, other, conflict, shortage = diagnosis
    if shortage:
        return _shortage_text(shortage)
    advice = ""
    if conflict:
        letter = spelling.letter(conflict.letter)
        where = f"the {letter} in guess {conflict.turn}, {spelling.word(conflict.guess)},"
        if conflict.logical:
            said = f"No word fits: {where} conflicts with the other marks."
            advice = " Check those marks."
        else:
            said = f"No word fits: {where} conflicts with every word in the dictionary."
            advice = " If the marks are right, the dictionary lacks the word."
    elif words:
        said = f"The secret is not in the word list, but {_fit(len(words), 'dictionary word')}."
    else:
        said = f"The secret is not in the word list, but a dictionary word fits {_UNNAMED}."
    if other:
        source = "the web game marks" if other is Marking.WORDLE else "PyWord marks by default"
        advice = f" Words do fit if these are marks as {source}: use "
        return Message(said, advice, Option("marking", other.value), ".")
    return said + advice


def unnamed_text(hint: Hint) -> str | None:
    """Return, under `web`, a sentence on the withheld words that fit, if there are any."""
    if not (hint.position.web and hint.position.clues and hint.unnamed):
        return None
    return f"{_fit(len(hint.unnamed), 'more word' if hint.words else 'word')} {_UNNAMED}."


def _letter_text(hint: Hint, spelling: Spelling) -> str:
    if hint.letter is None:
        return "You have found every letter; only their places are open."
    having = sum(hint.letter in one_form(word) for word in hint.words)
    if hint.knows_secret or all(hint.letter in one_form(w) for w in hint.words + hint.others):
        return f"The word has the letter {spelling.letter(hint.letter)}."
    return f"The letter {spelling.letter(hint.letter)} is in {having:,} of them."


def _variant_reason(hint: Hint, forecast: Forecast, spelling: Spelling) -> str:
    """Say what a guess does against an evasive secret, or on several boards."""
    if line := forecast.line:
        guesses = plural(len(line), "guess", "guesses")
        if not forecast.win_rate:
            return f"No win was found in the turns that are left. It would take {guesses}."
        return f"It forces a win in {guesses}: {' '.join(map(spelling.word, line))}."
    for number, board in enumerate(hint.boards, 1):
        if board.words == [forecast.guess] and board.status is not Status.WON:
            return f"It is the only word left on board {number}."
    fits = [str(n) for n, board in enumerate(hint.boards, 1) if forecast.guess in board.words]
    if fits:
        return f"It could be the word of board {' or '.join(fits)}."
    return "It is not one of the words left, but its marks tell much about them."


def _boards_outlook(hint: Hint, forecast: Forecast, is_spoken: bool) -> str:
    if hint.position.spare < 0:
        boards = f"{forecast.boards_won:.2f} more boards"
        return f"Too few turns are left to win every board. Expect to win {boards}."
    more = forecast.expected_guesses(hint.position.turn)
    if not forecast.is_exact:
        if not forecast.win_rate:
            return "No sampled game won every board."
        return f"Sampled games took about {more:.1f} guesses from here."
    odds = f"all won {_win_rate(hint, forecast, is_spoken)} of the time"
    return f"Expect {more:.2f} guesses from here, with the boards {odds}."


def _reason(hint: Hint, forecast: Forecast, is_spoken: bool) -> str:
    words = hint.words
    position = hint.position
    if words == [forecast.guess]:
        if _source(hint) == "dictionary" and hint.unnamed:
            return "It is the only word left that a hint names."
        return f"It is the only word left in the {_source(hint)}."
    others = [word for word in words if word != forecast.guess]
    groups = Counter(marks_for(forecast.guess, word, position.rules.marking) for word in others)
    start = "It is not one of the words left, but its"
    if can_win := len(others) < len(words):
        odds = f"1 chance in {len(words):,}"
        if position.web:
            odds = chance_text(hint.chances[words.index(forecast.guess)], is_spoken=is_spoken)
        start = f"It could be the word itself ({odds})"
        if position.is_last_turn:
            return f"{start}, and on the last turn nothing else counts."
        start += ". If not, its"
    if max(groups.values()) == 1:
        return f"{start} marks tell you which word it is."
    if len(groups) == 1:
        return f"{start} marks rule out none of the other {len(others):,}."
    which = "the other" if can_win else "the"
    return (
        f"{start} marks sort {which} {len(others):,} words into "
        f"{plural(len(groups), 'group')}, and at most {max(groups.values()):,} will be left."
    )


def _outlook(hint: Hint, forecast: Forecast, is_proven: bool, is_spoken: bool) -> str:
    expected = f"{forecast.expected_guesses(hint.position.turn):.2f} guesses"
    if hint.position.objective.goal is Goal.POINTS:
        expected = f"{forecast.expected_points:.2f} points and {expected}"
    if forecast.win_rate < 1:
        odds = f"a win {_win_rate(hint, forecast, is_spoken)} of the time"
    elif not is_proven:  # Later hints may find a better strategy, which risks a loss.
        odds = "no loss in the best strategy found so far"
    elif hint.others:
        is_alone = len(hint.words) == 1
        odds = "a win if it is the word" if is_alone else "a win for each of the words left"
    else:
        odds = "a certain win for any word of the dictionary"
    return f"Expect {expected} from here, with {odds}."


def _among(hint: Hint) -> str:
    """Return the words that say among which guesses a proof holds, unless that is all of them."""
    return " among everyday words" if hint.position.familiar else ""


def _assumptions(hint: Hint, best: Forecast) -> str:
    position = hint.position
    if best.line:
        fewer = len(best.line) - 1
        return f"Proven: no win in {fewer} can be forced{_among(hint)}." if fewer else ""
    likely = ", a common word more likely" if position.web else ""
    if position.without_past:
        likely += " and a past answer less"
    secret = "every secret" if position.rules.boards > 1 else "the secret"
    return f"Proven best{_among(hint)} if {secret} is in the {_source(hint)}{likely}."


def _heading(hint: Hint, advice: Advice[Forecast], spelling: Spelling) -> str:
    guess = spelling.word(advice.plans[0].guess)
    if advice.proven:
        return f"Best guess: {guess} (proven{_among(hint)})"
    if hint.diagnosis:
        return f"Next guess among the dictionary words: {guess}"
    return f"Best guess found: {guess} (not proven)"


def _knows_points(position: Position) -> bool:
    """Whether points are worth mentioning. The web game has none."""
    return not position.web or position.objective.goal is Goal.POINTS


def _counsel(hint: Hint, advice: Advice[Forecast], is_spoken: bool, spelling: Spelling) -> Counsel:
    position = hint.position
    best = advice.plans[0]
    outlook = []
    if hint.boards:
        outlook.append(_boards_outlook(hint, best, is_spoken))
    elif not position.rules.evasive:
        outlook.append(_outlook(hint, best, advice.proven, is_spoken))
    if advice.proven and (assumptions := _assumptions(hint, best)):
        outlook.append(assumptions)
    suggested = [
        Suggested(
            guess=spelling.word(forecast.guess),
            points=forecast.expected_points if _knows_points(position) else None,
            guesses=forecast.expected_guesses(position.turn),
            wins=_win_rate(hint, forecast, is_spoken),
            could_win=forecast.guess in hint.words,
        )
        for forecast in advice.plans
    ]
    if position.rules.has_one_stage:
        reason = _variant_reason(hint, best, spelling)
    else:
        reason = _reason(hint, best, is_spoken)
    heading = _heading(hint, advice, spelling)
    is_for_points = position.objective.goal is Goal.POINTS
    return Counsel(
        heading, reason, outlook, suggested, bool(best.line), is_for_points, advice.proven
    )


def _win_text(hint: Hint, spelling: Spelling) -> str:
    turn = len(hint.position.clues)
    won = f"The round is won: {spelling.word(hint.words[0])}, on turn {turn}. {accolade(turn)}!"
    return (
        f"{won} That is {plural(points(turn), 'point')}." if _knows_points(hint.position) else won
    )


def _words_told(hint: Hint, board: int | None, spelling: Spelling) -> WordsTold:
    position = hint.position
    if hint.status is Status.WON:
        return WordsTold(board, 0, "won." if board else _win_text(hint, spelling))
    start = "" if board or hint.diagnosis else f"Turn {position.turn}: "
    if position.turn > position.rules.turns and not board:
        start = f"The round is over: all {position.rules.turns} turns are used. "
    unnamed = "" if hint.diagnosis else unnamed_text(hint) or ""
    count_text = f"{_fit(len(hint.words), 'word')}."
    if hint.diagnosis:
        count_text = diagnosis_text(hint.diagnosis, spelling)
    elif not hint.words:
        count_text = unnamed
        unnamed = ""
    has_chances = position.web and not (len(hint.words) == 1 and hint.unnamed)
    return WordsTold(
        board=board,
        left=len(hint.words),
        count_text=start + count_text,
        unnamed=unnamed,
        letter=_letter_text(hint, spelling) if hint.words and hint.reveal is Reveal.LETTER else "",
        words=tuple(map(spelling.word, hint.words)) if hint.reveal.covers(Reveal.WORDS) else (),
        chances=tuple(hint.chances) if has_chances else (),
        is_narrowed=bool(position.clues),
    )


def _of_boards(hint: Hint, spelling: Spelling) -> tuple[str, list[WordsTold]]:
    """Return where a game of several boards stands, and each board if there is more to say."""
    position = hint.position
    if hint.diagnosis and hint.diagnosis.shortage:
        return diagnosis_text(hint.diagnosis), []
    if position.won:
        return f"Every board is won, on turn {len(position.clues)}.", []
    opening = f"Turn {position.turn} of {position.rules.turns}."
    if position.over:
        opening = f"The game is over: all {position.rules.turns} turns are used."
    return opening, [
        _words_told(board, number, spelling) for number, board in enumerate(hint.boards, 1)
    ]


def marking_text(hint: Hint) -> str | None:
    """Return a sentence on the marking that was taken, if none was named and it matters."""
    if (count := hint.remaining_under_wordle) is None:
        return None
    return f"The marks were read as pyword marks. As wordle marks, {_fit(count, 'word')}."


def told(hint: Hint, *, is_spoken: bool = False, spelling: Spelling = AS_TYPED) -> HintTold:
    """Return all that there is to say of a hint. With `is_spoken`, signs are spelled out."""
    opening, boards = (
        _of_boards(hint, spelling) if hint.boards else ("", [_words_told(hint, None, spelling)])
    )
    outside = ""
    if missed := hint.missed_by_list:
        more = _fit(missed, "more dictionary word")
        outside = f"Outside the list, {more}. For the web game, use --web."
    on_the_marking = []
    if said := marking_text(hint):
        on_the_marking = [said, "For pyword daily use --daily, and otherwise --marking wordle."]
    counsel = _counsel(hint, hint.advice, is_spoken, spelling) if hint.advice else None
    return HintTold(counsel, opening, boards, outside, on_the_marking)


def with_more_guesses(first: HintTold, fuller: HintTold) -> HintTold:
    """Return a hint with the other guesses of a later search. Its own best guess stays first."""
    if not (first.counsel and fuller.counsel):
        return first
    best = first.counsel.suggested[0]
    others = [each for each in fuller.counsel.suggested if each.guess != best.guess]
    suggested = [best, *others][: len(fuller.counsel.suggested)]
    return first._replace(counsel=first.counsel._replace(suggested=suggested))
