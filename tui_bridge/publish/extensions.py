"""Telling which format is wanted from the name of the file."""

from collections.abc import Mapping
from pathlib import Path

from tui_bridge.support.errors import MalformedError


def format_named(path: Path, extensions: Mapping[str, str], refusal: str) -> str:
    """`extensions` are by format, and `refusal` is the key of the message for any other."""
    formats = {extension: name for name, extension in extensions.items()} | {".htm": "html"}
    if path.suffix.lower() not in formats:
        raise MalformedError(refusal, path=str(path))
    return formats[path.suffix.lower()]
