"""Deep Finesse text files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from tui_bridge.formats.line_records import guarded, records, unguarded
from tui_bridge.formats.losses import Losses
from tui_bridge.formats.notation import first_number
from tui_bridge.formats.record import Findings, Lines, Record, read_record
from tui_bridge.game import SUITS, Contract, Deal, Hand, Problem, Seat, Tag
from tui_bridge.game.problem import Layout
from tui_bridge.support.errors import MalformedError

_RESULT_TAG = "DeepFinesseResult"
_FIELD = re.compile(r"\s*(deal|contract|on ?lead|lead|result|commentary)\s*:(.*)", re.IGNORECASE)
_START = re.compile(r"\s*deal\s*:(.*)", re.IGNORECASE)
_GROUPS = re.compile(r"(?:\s+(?:[0-9tjqka]+|[-–—])){4}\s*$", re.IGNORECASE)
_CONTRACT = re.compile(
    r"\s*+([^\s–—-]++)[\s–—-]++(north|east|south|west|[nesw])\b(.*)", re.IGNORECASE
)
_REMARK = "% --"
"""A `--` line is kept as a `%` line of PBN, which hides it likewise."""
_SIDE_COLUMN, _MIDDLE_COLUMN, _EAST_COLUMN = 22, 39, 56


def read(lines: Lines) -> Findings:
    remarks: dict[int, list[str]] = {}
    for record_lines in records(_without_remarks(lines, remarks), _is_start):
        own = [n for n in remarks if n <= record_lines[-1][0]]
        kept = tuple(f"% {remark}" for number in own for remark in remarks.pop(number))
        yield from read_record(record_lines[0][0], partial(_fill, record_lines, kept))


def _without_remarks(lines: Lines, remarks: dict[int, list[str]]) -> Iterator[tuple[int, str]]:
    """`remarks` gets the `--` lines, under the number of the next line of text or the last."""
    waiting: list[str] = []
    last = 0
    for number, line in lines:
        if line.lstrip(" ").startswith("--"):
            waiting.append(line.strip())
            continue
        if line.strip():
            last = number
            if waiting:
                remarks[number], waiting = waiting, []
        yield number, line
    remarks.setdefault(last, []).extend(waiting)


def _is_start(line: str, following: str) -> bool:
    if not _START.match(line):
        return False
    return following.lstrip().lower().startswith("contract") or bool(_GROUPS.search(line[-120:]))


def _fill(lines: list[tuple[int, str]], remarks: tuple[str, ...], record: Record) -> None:
    fields = _fields(lines, record)
    record.layout = Layout(remarks)

    def field(name: str) -> str:
        if name not in fields:
            raise MalformedError("formats.missing_line", keyword=name.title())
        record.line, text = fields[name]
        return text

    words = field("deal").split()
    record.board, north = first_number(" ".join(words[:-4])), _hands(words[-4:], 1)
    if not (contract := _CONTRACT.fullmatch(field("contract"))):
        raise MalformedError("game.bad_contract", text=field("contract").strip())
    record.set_contract(contract[1])
    record.declarer = Seat.parse(contract[2])
    west, east = _hands(contract[3].split(), 2)
    leader, *words = field("onlead").split() or [""]
    record.leader, south = Seat.parse(leader), _hands(words, 1)
    record.line = lines[0][0]
    record.set_deal(Deal((*north, east, *south, west)))
    if "lead" in fields and field("lead").strip().lower() != "any":
        for card in field("lead").replace(",", " ").split():
            record.add_card(card)
        record.played = len(record.play)
    if "result" in fields and field("result").strip():
        record.tags.append(Tag(_RESULT_TAG, field("result").strip()))


def _fields(lines: list[tuple[int, str]], record: Record) -> dict[str, tuple[int, str]]:
    """The keyword lines, with their numbers. The commentary goes to the record."""
    fields: dict[str, tuple[int, str]] = {}
    for number, line in lines:
        if "commentary" in fields:
            record.comments.append(unguarded(line))
        elif match := _FIELD.match(line):
            name = match[1].lower().replace(" ", "")
            fields.setdefault(name, (number, match[2]))
            if name == "commentary":
                record.comments.append(match[2].rstrip())
    return fields


def _hands(groups: list[str], count: int) -> list[Hand]:
    if len(groups) != count * len(SUITS):
        raise MalformedError("formats.bad_groups", text=" ".join(groups))
    return [Hand.parse(".".join(groups[n : n + 4])) for n in range(0, len(groups), 4)]


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    for number, problem in enumerate(problems, 1):
        if problem.deal.absent:
            losses.skip("preferans")
        elif problem.deal.unknown:
            losses.skip("unknown_hands")
        else:
            _count_losses(problem, losses)
            yield from _record_lines(problem, number)


def _record_lines(problem: Problem, number: int) -> Iterator[str]:
    north, east, south, west = (
        " ".join(problem.deal[seat].ranks(suit) or "-" for suit in SUITS) for seat in Seat
    )
    leader = problem.opening_leader
    level = problem.contract.level if problem.contract else 0
    contract = Contract(level or 1, problem.trump_strain)
    usual = leader.right if problem.deal.size == problem.game.hand_size else Seat.SOUTH
    declarer = (problem.named_declarer or usual).name.title()
    yield from (line[2:] for line in problem.layout.directives if line.startswith(_REMARK))
    yield (
        f"Deal: {number if problem.board is None else problem.board}".ljust(_MIDDLE_COLUMN) + north
    )
    middle = f"Contract: {contract}-{declarer}".ljust(_SIDE_COLUMN) + west
    yield middle.ljust(_EAST_COLUMN) + east
    yield f"OnLead: {leader.name.title()}".ljust(_MIDDLE_COLUMN) + south
    yield "Lead: " + " ".join(map(str, problem.play[: problem.played]))
    yield "Result: " + (problem.tag(_RESULT_TAG) or "")
    if problem.comment:
        yield "Commentary:"
        yield from (guarded(line, ("deal", "--")) for line in problem.comment.split("\n"))
    yield ""


def _count_losses(problem: Problem, losses: Losses) -> None:
    if not (problem.contract and problem.contract.level):
        losses.change("contract")
    losses.leave_out(
        dealer=problem.dealer or problem.vulnerable,
        auction=problem.auction,
        doubles=problem.contract and problem.contract.doubles,
        later_play=len(problem.play) > problem.played,
        card_notes=problem.card_notes,
        result=problem.result is not None,
    )
    others = tuple(line for line in problem.layout.directives if not line.startswith(_REMARK))
    losses.leave_out_extras(replace(problem, layout=Layout(others)), [_RESULT_TAG])
