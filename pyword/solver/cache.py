"""Proofs that took a while, kept for next time. Anything wrong with one is a miss."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pyword import __version__
from pyword.errors import PywordError
from pyword.files import safe
from pyword.files.paths import cache_folder
from pyword.solver.position import Plan, Position

WORTH_KEEPING = 0.25  # seconds of search


class Slot:
    """The place of the answer to one question about one position."""

    def __init__(self, position: Position, question: str) -> None:
        key = (__version__, position.lists_hash, position.mode, position.clues, question)
        self._key = repr(key).encode()
        self._path: Path = cache_folder() / "proofs" / sha256(self._key).hexdigest()[:32]

    def _seal(self, body: bytes) -> bytes:
        return sha256(self._key + body).hexdigest().encode()

    def load(self) -> list[Plan]:
        with suppress(OSError):
            seal, _, body = self._path.read_bytes().partition(b"\n")
            if seal == self._seal(body):
                return [Plan.from_stored(line) for line in body.decode().splitlines()]
        return []

    def save(self, plans: list[Plan], seconds: float) -> None:
        if seconds >= WORTH_KEEPING:
            body = "\n".join(plan.stored() for plan in plans).encode()
            with suppress(OSError, PywordError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                safe.replace(self._path, self._seal(body) + b"\n" + body)
