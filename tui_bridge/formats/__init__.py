"""Reading and writing problems in the formats that players have."""

from tui_bridge.formats.decoding import decode, read_file_text
from tui_bridge.formats.pbn.trick_tags import with_trick_table
from tui_bridge.formats.registry import EXTENSIONS, FORMATS, Format, format_of
from tui_bridge.formats.sources import Entry, load, read_bytes, read_sources, read_text
from tui_bridge.formats.summary import describe
from tui_bridge.formats.writing import to_bytes, to_text, write_file

__all__ = [
    "EXTENSIONS",
    "FORMATS",
    "Entry",
    "Format",
    "decode",
    "describe",
    "format_of",
    "load",
    "read_bytes",
    "read_file_text",
    "read_sources",
    "read_text",
    "to_bytes",
    "to_text",
    "with_trick_table",
    "write_file",
]
