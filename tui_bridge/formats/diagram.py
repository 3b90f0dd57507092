"""Reading deals as people type and paste them."""

from functools import partial

from tui_bridge.formats.notation import as_preferans_if_plain, parse_deal
from tui_bridge.formats.record import Findings, Lines, Record, read_record


def read(lines: Lines) -> Findings:
    for number, line in lines:
        if line.strip()[1:2] == ":":
            yield from read_record(number, partial(_fill, line))


def _fill(line: str, record: Record) -> None:
    record.set_deal(as_preferans_if_plain(parse_deal(line)))
