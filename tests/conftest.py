"""No test touches the real user's folders or depends on the user's locale."""

import os
import sys
from pathlib import Path

import pytest

# Kernels are compiled once and kept with the environment, as compiling them takes a while.
os.environ.setdefault("TUI_BRIDGE_CACHE", str(Path(sys.prefix) / "test-cache"))


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("TUI_BRIDGE_CONFIG", str(home / "config"))
    monkeypatch.setenv("TUI_BRIDGE_DATA", str(home / "data"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    return home
