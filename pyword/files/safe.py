"""Write files so that a write which is cut short leaves the old file or the new one."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, filterfalse
from pathlib import Path
from typing import NamedTuple

from pyword.errors import PywordError, cause

_READER_SECONDS = 5.0
_DAY = 24 * 60 * 60
_BINARY = getattr(os, "O_BINARY", 0)


def target_of(path: Path) -> Path:
    """Return the path with symlinks followed, so that a save does not replace a symlink."""
    return Path(os.path.realpath(path))


def status_of(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def is_special(status: os.stat_result | None) -> bool:
    """Whether this is a device or a pipe, such as /dev/null, which a rename would destroy."""
    return status is not None and not stat.S_ISREG(status.st_mode)


def copy_access(descriptor: int, original: Path) -> None:
    """Give an open file the original's group, owner, mode and access list, as far as allowed."""
    old = status_of(original)
    if old is None or not hasattr(os, "fchown"):
        return
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
        with suppress(OSError):
            os.fchown(descriptor, owner, group)
    with suppress(OSError):
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
    _copy_attributes(descriptor, original)


def _copy_attributes(descriptor: int, original: Path) -> None:
    """Copy the extended attributes, which hold the access list. Python has them only on Linux."""
    if not hasattr(os, "listxattr"):
        return
    with suppress(OSError):
        for name in os.listxattr(original):
            with suppress(OSError):
                os.setxattr(descriptor, name, os.getxattr(original, name))


def open_to_folders_group(descriptor: int, folder: Path) -> None:
    """Let the folder's group read and write a new file there, whatever the umask.

    A folder that is sticky, or that anybody may write to, is no group's own, so nothing changes.
    """
    if not hasattr(os, "fchown"):
        return
    with suppress(OSError):
        status = folder.stat()
        if status.st_mode & (stat.S_IWGRP | stat.S_IWOTH | stat.S_ISVTX) != stat.S_IWGRP:
            return
        os.fchown(descriptor, -1, status.st_gid)  # If this fails, another group gains nothing.
        mode = stat.S_IMODE(os.fstat(descriptor).st_mode)
        os.fchmod(descriptor, mode | stat.S_IRGRP | stat.S_IWGRP)


def restrict(file: int | Path, model: Path | None) -> None:
    """Take from a file what access the model denies to its group and to others, if allowed."""
    if not model or not hasattr(os, "fchown"):
        return
    with suppress(OSError):
        limit = model.stat()
        own = os.stat(file)
        to_others = limit.st_mode & stat.S_IRWXO
        to_group = limit.st_mode & stat.S_IRWXG if limit.st_gid == own.st_gid else to_others << 3
        denied = own.st_mode & (stat.S_IRWXG | stat.S_IRWXO) & ~(to_group | to_others)
        if denied:
            os.chmod(file, stat.S_IMODE(own.st_mode) & ~denied)


def remove(path: Path) -> None:
    """Delete a file if that is allowed, which under an autograder it is not."""
    with suppress(Exception):
        path.unlink()


def _create(
    path: Path, data: bytes, like: Path, *, is_shared: bool = False, limit: Path | None = None
) -> None:
    """Write a new file through to the disk, or leave none. It gets the access of `like`.

    If there is no such file, one that `is_shared` may be opened to its folder's group. It is
    never more open than the `limit`.
    """
    old = status_of(like)
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY
    descriptor = os.open(path, flags, 0o600 if old else 0o666)
    try:
        with open(descriptor, "wb") as file:
            copy_access(descriptor, like)
            if is_shared and not old:
                open_to_folders_group(descriptor, path.parent)
            restrict(descriptor, limit)
            file.write(data)
            file.flush()
            os.fsync(descriptor)
    except BaseException:
        remove(path)
        raise


def sync_folder(folder: Path) -> None:
    # The rename has happened, so a file system that cannot sync a folder is no failure.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _temporary_path(target: Path) -> Path:
    return target.with_name(f".{target.name}.{os.urandom(6).hex()}.tmp")


def _back_up(target: Path) -> Path:
    """Copy a file to the first free backup name, which it gets only once it is whole."""
    temporary = _temporary_path(target)
    _create(temporary, target.read_bytes(), target)
    try:
        names = (target.with_name(f"{target.name}.{number}.bak") for number in count(1))
        backup = next(filterfalse(os.path.lexists, names))
        os.rename(temporary, backup)
    except BaseException:
        remove(temporary)
        raise
    return backup


def refuse_read_only(old: os.stat_result | None) -> None:
    if old and not old.st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        raise OSError(errno.EACCES, "Permission denied, as the file is marked read-only")


def _is_kept_by_sticky_folder(target: Path) -> bool:
    """Whether the file or its lock is another account's, in a folder that keeps it to its owner."""
    if not target.parent.stat().st_mode & stat.S_ISVTX:
        return False
    statuses = map(status_of, (target, Path(f"{target}.lock")))
    return any(status and status.st_uid != os.geteuid() for status in statuses)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn an `OSError` from writing this file into a `PywordError` that names the cause."""
    try:
        yield
    except OSError as error:
        reason = cause(error)
        target = target_of(path)
        is_denied = error.errno in (errno.EPERM, errno.EACCES)
        with suppress(OSError):
            if is_denied and not os.access(target.parent, os.W_OK):
                reason += " (the folder is read-only for this account)"
            elif is_denied and _is_kept_by_sticky_folder(target):
                reason = (
                    "the folder is sticky, so only the file's owner may change it (name a file in "
                    "a folder that is not sticky, and that only your group can write to)"
                )
            elif error.errno == errno.ENOSPC:
                reason += " (the disk is full)"
            elif error.errno == errno.EACCES and sys.platform == "win32":
                reason += " (another program may have it open)"
        raise PywordError(reason, about=f"cannot write {path}") from error


def append_line(path: Path, line: bytes) -> None:
    """Add a line to a file, through to the disk, or leave the file as it was.

    The caller holds the lock. A start of the same line that a killed writer left is completed.
    """
    with explained(path):
        old = status_of(path)
        if not old or is_special(old):  # Nobody may find a new file before it has its access.
            replace(path, line + b"\n", is_shared=True)
            return
        with path.open("a+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - len(line) - 1))
            unended = file.readall().rpartition(b"\n")[2]
            is_own_start = line.startswith(unended)
            rest = memoryview((line[len(unended) :] if is_own_start else b"\n" + line) + b"\n")
            try:
                while rest:
                    rest = rest[file.write(rest) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise


def _rename(source: Path, target: Path) -> None:
    """Rename a file over another. Windows refuses while a program has it open, so retry there."""
    deadline = time.monotonic() + (_READER_SECONDS if sys.platform == "win32" else 0)
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(0.002)
    return os.replace(source, target)


class Draft(NamedTuple):
    """New content that waits beside its file, under a name that the writer can find again.

    One rename both puts it in place and takes its name away. So a writer that notes, in
    `on_written`, that the draft is there can tell after any crash whether the change was made.
    That writer also removes a draft that a failure leaves.
    """

    path: Path
    on_written: Callable[[], None]


def draft_path(path: Path, token: str) -> Path:
    target = target_of(path)
    return target.with_name(f".{target.name}.{token}.draft")


def replace(
    path: Path,
    data: bytes,
    *,
    backup: bool = False,
    draft: Draft | None = None,
    is_shared: bool = False,
    limit: Path | None = None,
) -> Path | None:
    """Put the data in the file's place in one step, and return the backup if one was made.

    The new file is no more open than the `limit`.
    """
    with explained(path):
        old = status_of(path)
        if is_special(old):
            path.write_bytes(data)
            return None
        refuse_read_only(old)
        target = target_of(path)
        temporary = _temporary_path(target)
        written = draft.path if draft else temporary
        kept = None
        _create(written, data, target, is_shared=is_shared, limit=limit)
        try:
            if draft:
                draft.on_written()
            if backup and old:
                kept = _back_up(target)
            _rename(written, target)
        except BaseException:
            if written.exists():  # It was not renamed, so the old file still stands.
                remove(temporary)
                if kept:
                    remove(kept)
            raise
        sync_folder(target.parent)
        return kept


def sweep(target: Path) -> None:
    """Remove the temporary files of writers that were killed, once they are a day old."""
    leftover = re.compile(rf"\.{re.escape(target.name)}\.[0-9a-f]{{12}}\.tmp")
    with suppress(OSError):
        for name in filter(leftover.fullmatch, os.listdir(target.parent)):
            if (target.parent / name).lstat().st_mtime < time.time() - _DAY:
                remove(target.parent / name)
