"""Find and print the hint of a position for `solve-hint`, with its review if one is due."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pyword.cli.output import Format, print_json
from pyword.play.past_answers import RATED_AS_A_REPEAT
from pyword.results import hint_json
from pyword.solver.coaching import hints
from pyword.solver.coaching.hints import Hint, Reveal
from pyword.solver.coaching.review import Rated, rated
from pyword.solver.coaching.review_data import Review, review_of
from pyword.solver.effort import Effort
from pyword.solver.plan import Proof
from pyword.solver.position import Position
from pyword.terminal import note, progress
from pyword.wording.advice import hint_text, spoken_hint, turn_text
from pyword.wording.display import Display
from pyword.wording.hint import told
from pyword.wording.review import review_for


@contextmanager
def _shown(label: str, effort: Effort) -> Iterator[Effort]:
    with progress(label, at_once=not effort.is_timed) as report:
        yield replace(effort, on_progress=report)


@dataclass
class HintPrinter:
    """Finds and prints a position's hint, and its review if one is due."""

    effort: Effort
    reveal: Reveal
    top: int
    review: bool
    interactive: bool
    format: Format
    display: Display

    def _review(self, position: Position) -> Rated:
        if not position.past.isdisjoint(position.known_secrets):
            note(RATED_AS_A_REPEAT)
        with _shown("Reviewing", self.effort) as shown:
            return rated(position, shown)

    def text_of(self, hint: Hint, *, in_full: bool = True) -> str:
        if self.display.is_spoken:
            return spoken_hint(told(hint, is_spoken=True))
        return (hint_text if in_full else turn_text)(told(hint))

    def __call__(self, position: Position, keep: Callable[[Review], None] | None = None) -> Hint:
        """Print the hint and any review, which `keep` is given first."""
        with _shown("Searching", self.effort) as shown:
            hint = hints.hint(position, shown, self.reveal, self.top)
        is_due = self.review and hint.can_be_reviewed and (position.over or not self.interactive)
        review = Review()
        if is_due:
            found = self._review(position)
            review = review_of(found, hint.spoilers)
            if keep:
                keep(review_of(found))
        if self.format is Format.JSON:
            print_json(hint_json(hint, review if self.review else None))
        else:
            if review.lines:
                print(review_for(self.display, review) + "\n")
            print(self.text_of(hint, in_full=not self.interactive), flush=True)
        self._note_what_is_unproven(hint)
        return hint

    def _note_what_is_unproven(self, hint: Hint) -> None:
        if hint.boards and hint.advice:
            if not (hint.advice.proven or hint.diagnosis or self.effort.is_timed):
                note("Note: no proof is tried yet, as too many combinations of words are left.")
        elif hint.advice and self.top > 1 and hint.advice.proof < Proof.ALL:
            cut = "the suggestions after the first are not proven"
            if len(hint.advice.plans) < self.top:
                cut = f"time ran out after {len(hint.advice.plans)} of {self.top} suggestions"
            note(f"Note: {cut}; --prove settles them.")
