"""Keep a game in play, so that it is one game however many runs and terminals play it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from pyword.errors import Level, Notice, Notify, PywordError
from pyword.records import migrations
from pyword.records.game_record import GameRecord, Practice
from pyword.records.history import History
from pyword.records.identity import is_play_of
from pyword.records.storage.recorder import WAIT_SECONDS, Recorder
from pyword.records.storage.slots import Damaged, Slots


def _joined(ours: GameRecord, kept: GameRecord) -> GameRecord:
    """Return our game with what another terminal has done to it, apart from moves."""
    has_left_hard_mode = bool(kept.moves) and not kept.rules.hard
    is_late = ours.practice is Practice.EARLIER_DAY
    seconds = [each for each in (kept.seconds, ours.seconds) if each is not None]
    return ours._replace(
        id=kept.id,
        rules=ours.rules.with_hard(False) if has_left_hard_mode else ours.rules,
        practice=ours.practice if is_late else kept.practice or ours.practice,
        hints=max(kept.hints, ours.hints),
        seconds=max(seconds, default=None),
    )


class Keeper:
    """Loads and saves games in play, and warns where that fails.

    A finished record overrules a game's own file, wherever that record has got to.
    """

    def __init__(
        self, slots: Slots, recorder: Recorder, history: History | None, notify: Notify
    ) -> None:
        self.slots = slots
        self._recorder = recorder
        self._history = history
        self._notify = notify
        self._has_failed = False

    def _tell(self, text: str) -> None:
        self._notify(Notice(Level.INFO, text))

    def _finished(self, game: GameRecord) -> GameRecord | None:
        """Return the finished record of a game, if any file has it."""
        if waiting := self._recorder.waiting_play_of(game):
            return waiting
        histories = [self._history]
        if game.day:
            histories.append(History(self.slots.folder / migrations.REMOVED_DAILIES))
        for history in filter(None, histories):
            with suppress(PywordError):  # Recording the game will report it.
                if recorded := history.play_of(game):
                    return recorded
        dailies = self.slots.finished_dailies(str(game.day)) if game.day else []
        return next((daily for daily in dailies if is_play_of(daily, game)), None)

    def find(
        self, fresh: GameRecord, begun_earlier: Callable[[], GameRecord | None]
    ) -> GameRecord | None:
        """Return the game to take up in place of a fresh one: one in play, or a finished daily.

        `begun_earlier` looks for a daily that an earlier release has stored.
        """
        kept = None
        try:
            kept = self.slots.load(fresh)
        except PywordError as error:
            self._notify(error.warning("The game starts from the beginning."))
        if (kept or fresh.day) and (finished := self._finished(kept or fresh)):
            self.slots.discard(kept or fresh)
            kept = finished if fresh.day else None
        try:
            return kept or begun_earlier()
        except PywordError as error:
            self._notify(error.warning("The daily starts from the beginning."))
            return None

    def announce(self, kept: GameRecord, fresh: GameRecord, *, is_shown: bool) -> None:
        """Tell the player of the game that is taken up, as far as no board `is_shown` for it."""
        if kept.is_over and not is_shown:
            self._tell(f"{fresh.player} has finished the daily of {kept.day}; it counts once.")
        elif kept.moves and not is_shown:
            self._tell(f"Resuming the daily of {kept.day}.")
        if kept.rules != fresh.rules and not kept.is_over:
            rules = [f"{kept.rules.marking} marks", *(kept.rules.labels() or ["no hard mode"])]
            self._tell(f"This game keeps the rules it began with: {', '.join(rules)}.")

    @contextmanager
    def _tolerated(self) -> Iterator[None]:
        try:
            yield
        except PywordError as error:
            if not self._has_failed:
                self._notify(error.warning("This game cannot be continued later."))
            self._has_failed = True

    def _kept(self, ours: GameRecord) -> GameRecord:
        """Return the stored state of our game, or ours if none can be read."""
        stored = None
        with self._tolerated():
            try:
                stored = self.slots.load(ours)
            except Damaged:
                self.slots.save(ours, backup=True)
        if stored and stored.id == ours.id:  # Then it has not reached the history.
            return self._recorder.waiting_play_of(ours) or stored
        return self._finished(ours) or stored or ours

    @contextmanager
    def held(self, ours: GameRecord) -> Iterator[GameRecord]:
        """Lock the games in play, and yield the latest state of this one."""
        with ExitStack() as stack:
            with self._tolerated():
                stack.enter_context(self.slots.locked(WAIT_SECONDS))
            kept = self._kept(ours)
            is_behind = is_play_of(kept, ours) and kept.moves == ours.moves[: len(kept.moves)]
            if is_behind and not kept.is_over:
                yield _joined(ours, kept)
                return
            done = "was finished" if kept.is_over else "has gone on"
            self._tell(f"This game {done} in another terminal; here is where it stands.")
            yield kept

    def keep(self, game: GameRecord) -> None:
        with self._tolerated():
            self.slots.save(game)
