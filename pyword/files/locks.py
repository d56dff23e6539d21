"""One writer at a time. The system frees the lock of a writer that is killed."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pyword.files import safe

WAIT_SECONDS = 15.0


def _share(descriptor: int, target: Path) -> None:
    """Let whoever may replace the file take its lock, which on NFS needs it open for writing."""
    old = safe.status_of(target)
    folder = target.parent.stat()
    if os.fstat(descriptor).st_nlink == 1:  # a hard link would be somebody else's file
        safe.copy_access(descriptor, old)
        with suppress(OSError, AttributeError):
            mode = stat.S_IMODE(os.fstat(descriptor).st_mode)
            readers_as_writers = (mode & 0o444) >> 1
            os.fchmod(descriptor, mode | (readers_as_writers & folder.st_mode))


@contextmanager
def locked(path: Path, wait: float = WAIT_SECONDS) -> Iterator[None]:
    """Keep other writers of this file waiting.

    The lock file stays, because removing it would let two writers lock two different files.
    """
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        with safe.explained(path):
            old = safe.status_of(path)
            target = safe.target_of(path)
            safe.refuse_read_only(old)
            if not safe.is_special(old):
                lock = FileLock(
                    f"{target}.lock",
                    preserve_lock_file=True,
                    on_acquired=lambda descriptor: _share(descriptor, target),
                )
                try:
                    stack.enter_context(lock.acquire(wait))
                except Timeout:
                    raise OSError(errno.EAGAIN, "Another program has kept it locked") from None
                safe.sweep(target)
        yield
