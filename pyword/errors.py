"""The one exception whose message is written for the user."""


class PywordError(Exception):
    """Bad usage, or input that cannot be read or written: one or two lines, and exit 2."""


def cause(error: OSError) -> str:
    """The system's reason for a failure, fit for the middle of a sentence."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def plural(count: int, noun: str, many: str = "") -> str:
    """A count with its noun: `1 word`, `2,315 words`."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
