"""The text in LIN: its codes for suits, and the layout codes of a lesson movie."""

import re

from tui_bridge.formats.notation import SuitCodes

_SUIT_CODES = SuitCodes("!@", "SHDCshdc")
_STAND_INS = {"|": "¦", "^": "ˆ"}
"""LIN has no escapes, so signs that would act are written as others that look like them."""
_WRITTEN = str.maketrans(_STAND_INS)
_READ = str.maketrans({written: sign for sign, written in _STAND_INS.items()})
_LAYOUT_CODE = re.compile(r"\^(?:\*[A-Za-z]|[^\s@])?|@[0-4-]")


def read_text(text: str) -> str:
    return _SUIT_CODES.to_symbols(text).translate(_READ).rstrip()


def written_text(text: str) -> str:
    return _SUIT_CODES.to_codes(text).translate(_WRITTEN).replace("\n", " ")


def read_name(text: str) -> str:
    return " ".join(text.translate(_READ).split())


def written_name(text: str) -> str:
    """For a list that commas part."""
    return " ".join(text.replace(",", " ").translate(_WRITTEN).split())


def without_layout(text: str) -> str:
    """A movie's text, whose lines break at its codes and not where the file's do."""
    lines = _LAYOUT_CODE.sub(_spacing, text.replace("\n", " ")).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _spacing(code: re.Match[str]) -> str:
    """A font takes no room, a tab stop such as `^b` parts words, and some codes part lines."""
    if code[0] in ("^^", "^-", "@2", "@3"):
        return "\n"
    return "" if code[0].startswith("^*") else " "
