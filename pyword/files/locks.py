"""Allow one writer of a file at a time. The system frees the lock of a writer that is killed."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path

from pyword.files import safe

WAIT_SECONDS = 15.0
_NEW_SECONDS = 2.0
_RETRY_SECONDS = 0.05


def _share(descriptor: int, target: Path) -> None:
    """Let whoever may replace the file take its lock, which on NFS needs it open for writing."""
    if os.fstat(descriptor).st_nlink != 1:  # A hard link would be somebody else's file.
        return
    old = safe.status_of(target)
    safe.copy_access(descriptor, target)
    if old is None or old.st_mode & stat.S_IRGRP:
        safe.open_to_folders_group(descriptor, target.parent)


def _acquire(target: Path, wait: float) -> AbstractContextManager[object]:
    """Take a file's lock. Retry a refusal if another account has only just made the lock file."""
    from filelock import FileLock, Timeout

    path = Path(f"{target}.lock")
    lock = FileLock(path, preserve_lock_file=True, on_acquired=partial(_share, target=target))
    deadline = time.time() + wait
    while True:
        try:
            return lock.acquire(wait)
        except Timeout:
            raise OSError(errno.EAGAIN, "Another program has kept it locked") from None
        except PermissionError:
            made = safe.status_of(path)
            if not made or time.time() > min(deadline, made.st_ctime + _NEW_SECONDS):
                raise
            time.sleep(_RETRY_SECONDS)


@contextmanager
def locked(path: Path, wait: float = WAIT_SECONDS) -> Iterator[None]:
    """Keep other writers of this file waiting.

    The lock file stays, because removing it would let two writers lock two different files.
    """
    with ExitStack() as stack:
        with safe.explained(path):
            old = safe.status_of(path)
            target = safe.target_of(path)
            safe.refuse_read_only(old)
            if not safe.is_special(old):
                stack.enter_context(_acquire(target, wait))
                safe.sweep(target)
        yield
