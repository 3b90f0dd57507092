"""Writing LIN, one line to a board, and handviewer links that carry such a line."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from urllib.parse import quote

from tui_bridge.formats.lin import reader as lin
from tui_bridge.formats.lin.deal import SEAT_ORDER
from tui_bridge.formats.lin.text import written_name, written_text
from tui_bridge.formats.losses import Losses
from tui_bridge.formats.notation import lettered_hand
from tui_bridge.game import Auction, Call, Contract, Note, Problem, Seat
from tui_bridge.game.auction import DOUBLE, PASS, REDOUBLE
from tui_bridge.game.results import Result
from tui_bridge.game.seats import dealer_of
from tui_bridge.support.text import printable

HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
_NAME_TAGS = tuple(seat.name.title() for seat in SEAT_ORDER)
_VULNERABILITY_LETTERS = {value: letter for letter, value in lin.VULNERABILITIES.items()}
_ROOM_LETTERS = {name: letter for letter, name in lin.ROOMS.items()}
_SCORING_LETTERS = {name: letter for letter, name in lin.SCORINGS.items()}
_MOST_LISTED_BOARDS = 1000


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    boards = _bridge_only(problems, losses)
    first_two = list(islice(boards, 2))
    numbered, follows_match = enumerate(chain(first_two, boards), 1), False
    for header, group in groupby(numbered, lambda entry: _match_header(entry[1])):
        if header is not None:
            yield from _match(header, [problem for _, problem in group], losses)
        else:
            if follows_match:
                yield "vg||"
            for place, problem in group:
                label = f"o{problem.board or place}" if len(first_two) > 1 else ""
                yield _hand(problem, losses, label)
        follows_match = header is not None


def write_links(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    for problem in _bridge_only(problems, losses):
        yield f"{HANDVIEWER}lin={quote(printable(_hand(problem, losses)), safe='')}"


def _hand(problem: Problem, losses: Losses, label: str = "") -> str:
    """A board outside a match. Without a label, BBO shows only one board of several."""
    if room := _room(problem):
        start = f"{_line_up({room: _names(problem)})}qx|{room}{problem.board or ''}|"
    else:
        start = f"qx|{label}|" * bool(label) + f"pn|{_names(problem)}|"
    return start + _board(problem, losses)


def _match(header: tuple[str, ...], match: list[Problem], losses: Losses) -> Iterator[str]:
    yield from _match_lines(list(header), match)
    kept = [name for name, value in zip(lin.MATCH_TAGS, header, strict=True) if value]
    seated = {_room(problem): _names(problem) for problem in reversed(match)}
    yield _line_up(seated) + "pg||"
    for problem in match:
        room, change = _room(problem), ""
        if seated[room] != _names(problem):
            seated[room] = _names(problem)
            change = _line_up(seated)
        yield f"{change}qx|{room}{problem.board}|{_board(problem, losses, kept)}"


def _names(problem: Problem) -> str:
    return ",".join(written_name(problem.tag(name) or "") for name in _NAME_TAGS)


def _line_up(seated: dict[str, str]) -> str:
    """BBO takes the closed room's players from the last four of eight names."""
    return f"pn|{','.join(seated.get(room, ',,,') for room in lin.ROOMS)}|"


def _bridge_only(problems: Iterable[Problem], losses: Losses) -> Iterator[Problem]:
    for problem in problems:
        if problem.deal.absent:
            losses.skip("preferans")
        elif not problem.deal.cards:
            losses.skip("unknown_hands")
        else:
            yield problem


def _room(problem: Problem) -> str:
    return _ROOM_LETTERS.get((problem.tag("Room") or "").title(), "")


def _match_header(problem: Problem) -> tuple[str, ...] | None:
    """The fields of `vg`, for a board that was played in a room of a match."""
    if not _room(problem) or problem.board is None:
        return None
    values = {name: written_name(problem.tag(name) or "") for name in lin.MATCH_TAGS}
    values["Scoring"] = _SCORING_LETTERS.get(values["Scoring"].upper(), "")
    return tuple(values[name] for name in lin.MATCH_TAGS)


def _match_lines(header: list[str], match: list[Problem]) -> Iterator[str]:
    numbers = [problem.board or 0 for problem in match]
    boards = range(min(numbers), max(numbers) + 1)
    header[3:5] = str(boards[0]), str(boards[-1])
    yield f"vg|{','.join(header)}|"
    results = {(problem.board, _room(problem)): _result(problem) for problem in match}
    if len(results) == len(match) and len(boards) <= _MOST_LISTED_BOARDS:
        listed = (results.get((board, room), "") for board in boards for room in lin.ROOMS)
        yield f"rs|{','.join(listed)}|"


def _result(problem: Problem) -> str:
    contract = problem.contract
    if not contract or not contract.strain or not problem.declarer:
        return "PASS" if contract and not contract.strain else ""
    text = f"{contract.level}{str(contract.strain)[0]}{problem.declarer}{'x' * contract.doubles}"
    if problem.result is None:
        return text
    return f"{text}{Result(problem.game, contract, problem.result)}"


def _board(problem: Problem, losses: Losses, match_tags: Iterable[str] = ()) -> str:
    terms = _terms(problem, losses)
    auction = _auction(problem, losses, terms)
    pairs = [("st", ""), *[("dt", f"P{terms}")] * bool(terms)]
    hands = ",".join(lettered_hand(problem.deal[seat]) for seat in SEAT_ORDER)
    pairs += [("md", f"{SEAT_ORDER.index(auction.first) + 1}{hands}"), ("rh", "")]
    if problem.board is not None:
        pairs.append(("ah", f"Board {problem.board}"))
    if problem.vulnerable:
        pairs.append(("sv", _VULNERABILITY_LETTERS[problem.vulnerable]))
    # Before the first call `nt` trips other readers; `at` shows the same text.
    pairs += [("at", written_text(line)) for line in problem.comment.splitlines()]
    pairs += [*_calls(auction), ("pg", ""), *_play(problem, losses)]
    losses.leave_out_extras(problem, {*_NAME_TAGS, *match_tags, "Room" if _room(problem) else ""})
    notes = [call.note for call in auction.calls] + [note for _, note in problem.card_notes]
    losses.leave_out(marks=any(note.marks for note in notes), position=problem.played)
    return "".join(f"{key}|{value}|" for key, value in pairs)


def _terms(problem: Problem, losses: Losses) -> str:
    """The `dt` of a position that no auction leads to: a contract, or else leader and strain."""
    contract, declarer, leader = problem.contract, problem.declarer, problem.opening_leader
    strain = str(problem.trump_strain)[0].lower()
    if contract and not contract.strain:
        return ""
    is_assumed = declarer is not problem.named_declarer
    if contract and not is_assumed and leader is (declarer or leader.right).left:
        is_ending = problem.deal.size < problem.game.hand_size
        needs_auction = not is_ending or contract.doubles or _is_bid(problem)
        return "" if needs_auction else f"{contract.level}{strain}{leader.right}".lower()
    losses.leave_out(contract=contract and not _is_bid(problem))
    is_set = problem.strain or problem.leader or problem.play or contract
    return f"{leader}{strain}".lower() if is_set else ""


def _is_bid(problem: Problem) -> bool:
    auction, stated = problem.auction, (problem.contract, problem.declarer)
    return bool(auction and (auction.contract, auction.declarer) == stated)


def _auction(problem: Problem, losses: Losses, terms: str) -> Auction:
    """Most programs know a contract only by its auction, so a missing one is made up."""
    auction, contract, declarer = problem.auction, problem.contract, problem.declarer
    if auction and (not contract or _is_bid(problem)):
        return auction
    dealer = problem.dealer or (dealer_of(problem.board) if problem.board else Seat.NORTH)
    losses.leave_out(auction=auction)
    if terms or not contract:
        return Auction(dealer)
    losses.change("auction")
    return _shortest_auction(dealer, contract, declarer or problem.opening_leader.right)


def _shortest_auction(dealer: Seat, contract: Contract, declarer: Seat) -> Auction:
    if not contract.strain:
        return Auction(dealer).passed_to_the_end()
    bid = Call(contract.level, contract.strain)
    calls = (*[PASS] * ((declarer - dealer) % 4), bid, *(DOUBLE, REDOUBLE)[: contract.doubles])
    return Auction(dealer, calls).passed_to_the_end()


def _calls(auction: Auction) -> Iterator[tuple[str, str]]:
    for call in auction.calls:
        name = str(call)[:2] if call.is_bid else "pdr"[call.doubles]
        yield "mb", name + "!" * call.note.alert
        if call.note.text:
            yield "an", written_text(call.note.text)
        yield from _commentary(call.note.comment)


def _play(problem: Problem, losses: Losses) -> Iterator[tuple[str, str]]:
    notes = dict(problem.card_notes)
    for number, card in enumerate(problem.play, 1):
        yield "pc", str(card)
        note = notes.get(card, Note())
        yield from _commentary(f"{note.text}\n{note.comment}")
        if number % problem.game.players == 0:
            yield "pg", ""
    if problem.result is None:
        return
    if not problem.declarer:
        losses.leave_out(result=True)
    elif problem.result != _tricks_taken(problem, problem.declarer):
        yield "mc", str(problem.result)


def _tricks_taken(problem: Problem, declarer: Seat) -> int | None:
    """None unless the record goes to the last card."""
    if problem.deal.unknown or len(problem.play) < len(problem.deal.cards):
        return None
    return problem.opening().play_all(problem.play).tricks_taken(declarer)


def _commentary(text: str) -> Iterator[tuple[str, str]]:
    return (("nt", written_text(line)) for line in text.splitlines() if line.strip())
