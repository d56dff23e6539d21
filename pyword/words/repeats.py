"""Drops the repeats from a long text without making a Python string of each entry.

An entry is known by a 64-bit fingerprint of its bytes. Up to seven bytes, no two share one; for a
million longer entries the odds of a shared one are about 1 in 30 million. An entry that is not
recognised only costs time: it goes on to the ledger, which remembers everything.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyword.words.formats.lines import spaced
from pyword.words.source import Block

Prints = NDArray[np.uint64]

_SEPARATORS = ",;|\n\t\xa0"  # the usual ones; entries between others are split later
_WIDTH = 16  # bytes of an entry and its space that a fingerprint covers
_MASKS = (np.tri(_WIDTH + 1, _WIDTH, -1, np.uint8) * np.uint8(255)).view(np.uint64)  # by length
_ODD = np.uint64(0x9E3779B97F4A7C15)
_SLOT_BITS = 19
_BLOCKS_AHEAD = 3


class _Printed(NamedTuple):
    encoding: str
    data: bytes
    spaces: NDArray[np.intp]
    prints: Prints


def _printed(text: str) -> _Printed:
    padded = f" {spaced(text, _SEPARATORS)} {'.' * _WIDTH}"
    try:
        encoding, data = "latin-1", padded.encode("latin-1")  # a plain copy, so the quickest
    except UnicodeEncodeError:
        encoding, data = "utf-8", padded.encode("utf-8", "surrogatepass")
    spaces = np.flatnonzero(np.frombuffer(data, np.uint8) == ord(" "))
    windows = np.ndarray(len(data) - _WIDTH, f"V{_WIDTH}", data, offset=1, strides=(1,))
    halves = windows[spaces[:-1]].view(np.uint64).reshape(-1, 2)
    halves &= _MASKS.take(spaces[1:] - spaces[:-1], axis=0, mode="clip")
    prints = halves[:, 1] * _ODD
    prints ^= prints >> np.uint64(32)
    prints *= _ODD
    prints += halves[:, 0]
    prints *= _ODD
    return _Printed(encoding, data, spaces, prints)


def _slots(prints: Prints) -> NDArray[np.int64]:
    return (prints >> np.uint64(64 - _SLOT_BITS)).view(np.int64)


class _Prints:
    """Two tables with one print to a slot. The second takes those pushed out of the first."""

    def __init__(self) -> None:
        self._first, self._second = np.zeros((2, 1 << _SLOT_BITS), np.uint64)

    def missing(self, prints: Prints) -> NDArray[np.intp]:
        new = np.flatnonzero(self._first.take(_slots(prints)) != prints)
        prints = prints[new]
        return new.compress(self._second.take(_slots(prints * _ODD)) != prints)

    def add(self, prints: Prints) -> None:
        pushed_out = self._first[_slots(prints)]
        self._first[_slots(prints)] = prints
        self._second[_slots(pushed_out * _ODD)] = pushed_out


def without_repeats(blocks: Iterable[tuple[Block, bool]]) -> Iterator[tuple[Block, bool]]:
    """The blocks, of which the bare ones lose most entries that such a block had before.

    A second thread takes the prints of the next blocks meanwhile.
    """
    known: dict[str, _Prints] = defaultdict(_Prints)

    def thinned(block: Block, printed: Future[_Printed] | None) -> tuple[Block, bool]:
        if not printed:
            return block, False
        encoding, data, spaces, prints = printed.result()
        new = known[encoding].missing(prints)
        starts, ends = spaces[new], spaces[new + 1]
        # A longer entry's print covers no space. It is never stored, so it is never recognised.
        known[encoding].add(prints[new[ends - starts <= _WIDTH]])
        if 4 * len(new) > len(prints):
            return block, True
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        rest = b"".join([data[start:end] for start, end in spans])
        return block._replace(text=rest.decode(encoding, "surrogatepass")), True

    waiting: deque[tuple[Block, Future[_Printed] | None]] = deque()
    with ThreadPoolExecutor(1) as helper:
        for block, bare in blocks:
            waiting.append((block, helper.submit(_printed, block.text) if bare else None))
            if len(waiting) > _BLOCKS_AHEAD:
                yield thinned(*waiting.popleft())
        yield from starmap(thinned, waiting)
