"""Writing LIN, one line to a board, and handviewer links that carry such a line."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import quote

from tui_bridge.formats import lin
from tui_bridge.formats.losses import Losses
from tui_bridge.formats.notation import lettered_hand
from tui_bridge.game import Auction, Call, Contract, Note, Problem, Seat
from tui_bridge.game.auction import DOUBLE, PASS, REDOUBLE
from tui_bridge.game.seats import dealer_of
from tui_bridge.support.text import printable

HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
_NAME_TAGS = tuple(seat.name.title() for seat in lin.SEAT_ORDER)
_VULNERABILITY_LETTERS = {value: letter for letter, value in lin.VULNERABILITIES.items()}
_ROOM_LETTERS = {name: letter for letter, name in lin.ROOMS.items()}
_SCORING_LETTERS = {name: letter for letter, name in lin.SCORINGS.items()}
_MOST_LISTED_BOARDS = 1000


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    for header, group in groupby(_bridge_only(problems, losses), _match_header):
        if header is None:
            yield from (_line(problem, losses) for problem in group)
            continue
        match = list(group)
        yield from _match_lines(list(header), match)
        kept = [name for name, value in zip(lin.MATCH_TAGS, header, strict=True) if value]
        yield from (_line(problem, losses, kept) for problem in match)


def write_links(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    for problem in _bridge_only(problems, losses):
        yield f"{HANDVIEWER}lin={quote(printable(_line(problem, losses)), safe='')}"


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
    values = {name: _listed(problem.tag(name) or "") for name in lin.MATCH_TAGS}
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
    over = problem.result - problem.game.tricks_bid(contract)
    return f"{text}{over:+}" if over else f"{text}="


def _line(problem: Problem, losses: Losses, match_tags: Iterable[str] = ()) -> str:
    room = _room(problem)
    auction = _auction(problem, losses)
    pairs = [("pn", ",".join(_listed(problem.tag(name) or "") for name in _NAME_TAGS))]
    if room:
        pairs.append(("qx", f"{room}{problem.board or ''}"))
    hands = ",".join(lettered_hand(problem.deal[seat]) for seat in lin.SEAT_ORDER)
    pairs += [("st", ""), ("md", f"{lin.SEAT_ORDER.index(auction.first) + 1}{hands}"), ("rh", "")]
    if problem.board is not None:
        pairs.append(("ah", f"Board {problem.board}"))
    if problem.vulnerable:
        pairs.append(("sv", _VULNERABILITY_LETTERS[problem.vulnerable]))
    # Before the first call `nt` trips other readers; `at` shows the same text.
    pairs += [("at", _text(line)) for line in problem.comment.splitlines()]
    pairs += [*_calls(auction), ("pg", ""), *_play(problem, auction, losses)]
    losses.leave_out_extras(problem, {*_NAME_TAGS, *match_tags, "Room" if room else ""})
    notes = [call.note for call in auction.calls] + [note for _, note in problem.card_notes]
    losses.leave_out(marks=any(note.marks for note in notes), position=problem.played)
    return "".join(f"{key}|{value}|" for key, value in pairs)


def _auction(problem: Problem, losses: Losses) -> Auction:
    """LIN tells a contract only by an auction, so one is made up where none leads to it."""
    auction, contract, declarer = problem.auction, problem.contract, problem.declarer
    if auction and (not contract or (auction.contract, auction.declarer) == (contract, declarer)):
        return auction
    dealer = problem.dealer or (dealer_of(problem.board) if problem.board else Seat.NORTH)
    if not contract:
        losses.leave_out(strain=problem.strain)
        return Auction(dealer)
    losses.leave_out(auction=auction)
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
            yield "an", _text(call.note.text)
        yield from _commentary(call.note.comment)


def _play(problem: Problem, auction: Auction, losses: Losses) -> Iterator[tuple[str, str]]:
    declarer = auction.declarer
    same_strain = auction.contract and auction.contract.strain is problem.trump_strain
    if not (declarer and same_strain and problem.opening_leader is declarer.left):
        losses.leave_out(
            play=problem.play, leader=problem.leader, result=problem.result is not None
        )
        return
    notes = dict(problem.card_notes)
    for number, card in enumerate(problem.play, 1):
        yield "pc", str(card)
        note = notes.get(card, Note())
        yield from _commentary(f"{note.text}\n{note.comment}")
        if number % problem.game.players == 0:
            yield "pg", ""
    if problem.result is not None and problem.result != _tricks_taken(problem, declarer):
        yield "mc", str(problem.result)


def _tricks_taken(problem: Problem, declarer: Seat) -> int | None:
    """None unless the record goes to the last card."""
    if problem.deal.unknown or len(problem.play) < len(problem.deal.cards):
        return None
    end = problem.opening().play_all(problem.play)
    return end.tricks_for(declarer, end.tricks_won)


def _commentary(text: str) -> Iterator[tuple[str, str]]:
    return (("nt", _text(line)) for line in text.splitlines() if line.strip())


def _text(text: str) -> str:
    return lin.SUIT_CODES.to_codes(text).replace("|", lin.BAR_IN_TEXT).replace("\n", " ")


def _listed(text: str) -> str:
    """Text for a list that commas part."""
    return " ".join(text.replace(",", " ").replace("|", lin.BAR_IN_TEXT).split())
