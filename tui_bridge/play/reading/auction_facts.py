"""What the auction network is told: short phrases, each about one seat."""

from collections.abc import Iterator

from tui_bridge.game import SEATS, Auction, Contract, Seat, Vulnerability

_LONGEST_START = 9


def auction_facts(
    auction: Auction | None, contract: Contract, declarer: Seat, vulnerable: Vulnerability | None
) -> Iterator[tuple[str, Seat]]:
    """Phrases that the network never learnt are passed over, so any auction can be read."""
    yield f"plays {contract.level}{contract.strain}", declarer
    yield f"plays in {contract.strain}", declarer
    yield f"plays at {contract.level}{'X' * contract.doubles}", declarer
    for seat in SEATS[:2]:
        if vulnerable and vulnerable.includes(seat):
            yield from (("vulnerable", seat), ("vulnerable", seat.partner))
    if auction:
        yield from _call_facts(auction)
    else:
        yield f"only known to play {contract}", declarer
        yield f"only known to play at {contract.level}", declarer
        yield f"only known to play in {contract.strain}", declarer


def _call_facts(auction: Auction) -> Iterator[tuple[str, Seat]]:
    names = ["P" if call.is_pass else str(call) for call in auction.calls]
    opening = next(number for number, name in enumerate(names) if name != "P")
    named: set[tuple[Seat, object]] = set()
    last_bid, level = "", 0
    for number, (seat, call) in enumerate(auction.turns):
        name, since = names[number], number - opening
        if since < 0:
            yield "passed hand", seat
            continue
        if since < _LONGEST_START:
            yield "start " + " ".join(names[opening : number + 1]), seat
        if since == 0:
            yield f"opens {name} in seat {number + 1}", seat
            yield f"opens {name}", seat
        else:
            yield f"{name} at turn {min(since // 4, 3)}", seat
            yield f"{name} after {names[number - 1]}", seat
        if since >= 2:
            yield f"{name} to partner's {names[number - 2]}", seat
        if since >= 4 and name != "P":
            yield f"{name} after own {names[number - 4]}", seat
        if call.doubles:
            yield f"{name} of {last_bid}", seat
        if call.is_bid:
            who = "".join("+" if (seat.turned(n), call.strain) in named else "-" for n in range(4))
            is_jump = _step(name) - _step(last_bid) > 5 if level else call.level > 1
            yield f"bids {name}", seat
            yield f"{call.strain} named {who}{' jump' * is_jump}", seat
            yield f"{name} named {who}", seat
            named.add((seat, call.strain))
            last_bid, level = name, call.level


def _step(bid: str) -> int:
    return 5 * int(bid[0]) + "CDHSN".index(bid[1])
