"""Keep the app's tests away from the real clipboard, and from each other's clock."""

import pytest

from tests.app.piloting import NOW


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """Stand in for the system's clipboard. Its last entry is what it holds."""
    held = [""]
    monkeypatch.setattr("pyperclip.copy", held.append)
    monkeypatch.setattr("pyperclip.paste", lambda: held[-1])
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return held


@pytest.fixture(autouse=True)
def _clock():
    NOW[0] = 0
