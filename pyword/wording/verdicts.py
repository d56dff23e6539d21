"""Say in one plain sentence whether a guess was the best, good or a slip, and why."""

from pyword.errors import plural
from pyword.solver.coaching.reasons import Verdict, Why
from pyword.solver.coaching.review_data import ReviewLine
from pyword.wording.numbers import percent
from pyword.wording.spelling import AS_TYPED, Spelling

_LONGEST_ODDS = 19  # Of so few words each is a likely one, and its odds of a win are worth naming.
_REASONS = {
    Why.ONLY_WORD: "it was the only word left",
    Why.ONLY_ON_ITS_BOARD: "it was the only word left on its board",
    Why.FORCES_A_WIN: "it forces a win in {more}",
    Why.LIKELIEST: "no word was likelier",
    Why.FITS_AND_SPLITS: "it could have won, and usually leaves {left}",
    Why.SPLITS: "it usually leaves {left}",
    Why.REPEATED: "it had been played already",
    Why.NEITHER_OF_THE_LAST: "it could not be the word, when only {few_were} left",
    Why.CANNOT_WIN_IN_TIME: "it could not be the word, on the last turn",
    Why.PASSES_A_KNOWN_WORD: "{best_guess} was known, and would have won a board",
    Why.ABSENT_LETTER: "it reused {letter}, which was known to be absent",
    Why.BARRED_LETTER: "it put {letter} where it was known not to be",
    Why.SLOWER: "{best_guess} forces the win {sooner}",
    Why.RISKY: "it risked the round, winning {wins} of games where {best_guess} wins {best_wins}",
    Why.LEAVES_MORE: "it usually leaves {left}, where {best_guess} leaves {best_left}",
    Why.LESS_LIKELY: "{best_guess} had a better chance of being the word",
    Why.LEAVES_HARDER: "{best_guess} leaves words that are easier to tell apart",
}


def _words_left(line: ReviewLine) -> tuple[str, str]:
    """Return how many words a guess and the best one usually leave, rounded if they differ."""
    own = line.reason.own
    best = line.reason.best
    if round(own) != round(best):
        own = round(own)
        best = round(best)
    on_a_board = " on a board" if len(line.clue.boards) > 1 else ""
    return f"{own:,g} word{'' if own == 1 else 's'}{on_a_board}", f"{best:,g}"


def _reason_text(line: ReviewLine, is_spoken: bool, spelling: Spelling) -> str:
    why, own, _, letter = line.reason
    left, best_left = _words_left(line)
    return _REASONS[why].format(
        left=left,
        best_left=best_left,
        letter=spelling.letter(letter),
        best_guess=spelling.word(line.best) if line.best else "the best guess",
        more=plural(round(own), "more guess", "more guesses"),
        few_were="one was" if line.before == 1 else "two were",
        sooner="sooner" if line.win_rate else "in time",
        wins=percent(line.win_rate, is_spoken=is_spoken),
        best_wins=percent(line.best_win_rate, is_spoken=is_spoken),
    )


def sentence_on(line: ReviewLine, *, is_spoken: bool = False, spelling: Spelling = AS_TYPED) -> str:
    """Return the verdict on a guess with its reason."""
    guess = spelling.word(line.clue.guess)
    if line.reason.why is Why.SAID:
        return line.reason.text
    reason = _reason_text(line, is_spoken, spelling)
    if line.verdict is Verdict.BEST:
        best = "the best guess" if line.proven else "as good as any guess found"
        if (
            line.reason.why is Why.FITS_AND_SPLITS
            and line.before == line.likely_before <= _LONGEST_ODDS
        ):
            return f"{guess} was {best}, and a 1-in-{line.before} shot."
        return f"{guess} was {best}: {reason}."
    if line.verdict is Verdict.GOOD:
        return f"{guess} was good, though {reason}."
    return f"{guess} was a slip: {reason}."
