"""The texts of the panels. Those that call the solver or read the history may take a while."""

from datetime import date

from pyword.dialogue import texts
from pyword.dialogue.advice import brief_advice_text, hint_text, review_text
from pyword.dialogue.charts import stats_text
from pyword.engine import Round, Word
from pyword.errors import PywordError
from pyword.records import history
from pyword.records.stats import summarise
from pyword.session import Session
from pyword.solver.hints import Reveal, hint
from pyword.solver.position import Position
from pyword.solver.review import review

HELP = f"""\
{texts.RULES}

Type a word and press Enter, or click the keys. Backspace deletes.

  F1 or ?    this help
  F2 Ctrl-T  a hint: words left, a letter, the words, then the best guess.
             A game that takes hints is practice, and is not recorded.
  F3 Ctrl-R  review the finished rounds
  F4 Ctrl-S  your statistics
  F5 Ctrl-F  the Hall of Fame
  F6 Ctrl-Y  copy the emoji grid, which is also printed when you leave
  F7 Ctrl-N  the next round, or the next game
  Ctrl-Q     leave; so does q as a guess

{texts.full_rules()}"""


def hall(session: Session) -> str:
    return texts.hall_table(enumerate(session.table(), 1)).partition("\n")[2]


def stats(player: str) -> str:
    warnings: list[str] = []
    found = summarise(history.read(warnings.append), date.today(), player)
    return "\n\n".join([stats_text(found), *warnings])


def reviews(rounds: list[tuple[Round, Position]]) -> str:
    """The finished rounds, the latest first."""
    parts = [
        f"Round {number}: {played.secret}\n{review_text(review(position))}"
        for number, (played, position) in enumerate(rounds, 1)
    ]
    if not parts:
        raise PywordError("A round can be reviewed once it is over.")
    return "\n\n".join(reversed(parts))


def hint_step(position: Position, reveal: Reveal, secret: Word) -> str:
    """One step of a hint, short enough to stand beside the grid."""
    found = hint(position, reveal, secret=secret)
    if found.advice:
        return brief_advice_text(found, found.advice)
    return hint_text(found, brief=True)
