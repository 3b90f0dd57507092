"""What the rows of `ScoreTable` and `TotalScoreTable` mean."""

import re
from contextlib import suppress
from dataclasses import replace

from tui_bridge.formats.notation import first_number, parse_card, parse_contract
from tui_bridge.formats.pbn.tables import Cells, read_rows
from tui_bridge.game import BRIDGE, PASSED_OUT, Card, Seat, Tag
from tui_bridge.game.event import DIRECTIONS, Award, TableResult
from tui_bridge.game.results import Result

_AVERAGE = re.compile(r"A(?:V[EG]?)?([-+=]?)")
_AVERAGES = {"+": 60, "-": 40}
_PERCENT = re.compile(r"(?:A|%|(?=\d+%))(\d\d?|100)%?")
_BOTH_PERCENTS = re.compile(r"A?(\d\d)%?[/-](\d\d)%?|A(\d\d)(\d\d)")
_NOT_PLAYED = ("NP", "BYE")


def table_result(cells: Cells) -> TableResult:
    """Raises `ValueError` for a row that cannot be read."""
    seated = TableResult(
        _pair(cells, "ns"),
        _pair(cells, "ew"),
        round=first_number(cells.get("round", "")),
        table=first_number(cells.get("table", "")),
    )
    contract = cells.get("contract", "").upper()
    if contract in _NOT_PLAYED:
        return seated
    if award := _award(cells):
        return replace(seated, award=award)
    if contract:
        return _with_contract(seated, cells)
    score = stated_score(cells)
    if score is None and ("declarer" in cells or "result" in cells):
        raise ValueError(cells)
    return replace(seated, bare_score=score)


def stated_score(cells: Cells) -> int | None:
    """North-South's, from whichever column has it."""
    ns, ew = (cells.get(column, "0").upper() for column in ("score_ns", "score_ew"))
    if "score_ns" not in cells and "score_ew" not in cells:
        return None
    return 0 if "PASS" in (ns, ew) else int(ns) or -int(ew)


def pair_names(tag: Tag) -> dict[str, str]:
    """As `Event.names` holds them."""
    names = {}
    for _, cells in read_rows(tag):
        if cells and "pairid" in cells and "names" in cells:
            direction = re.sub(r"\W", "", cells.get("direction", "")).upper()
            pair = _plain_number(cells["pairid"])
            names[f"{pair} {direction}" if direction in DIRECTIONS else pair] = cells["names"]
            names.setdefault(pair, cells["names"])
    return names


def _pair(cells: Cells, direction: str) -> str:
    return _plain_number(cells.get(f"pairid_{direction}") or cells.get(f"names_{direction}", ""))


def _plain_number(pair: str) -> str:
    return re.sub(r"^0+(?=\d)", "", pair)


def _with_contract(seated: TableResult, cells: Cells) -> TableResult:
    contract, _ = parse_contract(cells["contract"])
    if contract == PASSED_OUT:
        return replace(seated, contract=contract)
    if not contract:
        raise ValueError(cells)
    if "result" not in cells or "declarer" not in cells:
        if (score := stated_score(cells)) is None:
            raise ValueError(cells)
        return replace(seated, bare_score=score)
    taken = cells["result"]
    is_relative = taken[0] in "+-="
    tricks = Result.parse(BRIDGE, contract, taken).tricks if is_relative else int(taken)
    Result(BRIDGE, contract, tricks).check()
    declarer = Seat.parse(cells["declarer"])
    return replace(seated, contract=contract, declarer=declarer, tricks=tricks, lead=_lead(cells))


def _lead(cells: Cells) -> Card | None:
    """Travellers often give only the suit, and the score does not hang on it."""
    with suppress(ValueError):
        return parse_card(cells.get("lead", ""))
    return None


def _award(cells: Cells) -> Award | None:
    """PBN has no one way to write it: `60%`, `A+`, `A60`, `60/40`, or percentages alone."""
    contract, *scores = (cells.get(c, "").upper() for c in ("contract", "score_ns", "score_ew"))
    for text in (contract, scores[0]):
        if both := _BOTH_PERCENTS.fullmatch(text):
            return Award(int(both[1] or both[3]), int(both[2] or both[4]))
    ns, ew = map(_percent, scores)
    if ns is None and ew is None and not any(scores):
        ns, ew = (_stated_percent(cells, direction) for direction in ("ns", "ew"))
        if contract and _percent(contract) is None:
            return None
        ns = _percent(contract) if ns is None else ns
    if ns is not None:
        return Award(ns, 100 - ns if ew is None else ew)
    return None if ew is None else Award(100 - ew, ew)


def _percent(text: str) -> int | None:
    if average := _AVERAGE.fullmatch(text):
        return _AVERAGES.get(average[1], 50)
    percent = _PERCENT.fullmatch(text)
    return int(percent[1]) if percent else None


def _stated_percent(cells: Cells, direction: str) -> int | None:
    whole = re.match(r"100|\d\d?", cells.get(f"percentage_{direction}", ""))
    return int(whole[0]) if whole else None
