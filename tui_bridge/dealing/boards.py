"""Sets of boards: deals with their numbers, dealers and vulnerabilities."""

import random
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import accumulate

from tui_bridge.dealing.conditions import Conditions, Mix
from tui_bridge.dealing.seeds import derived, fresh_seed
from tui_bridge.game import Deal, Problem, Seat, Tag
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.support.errors import BridgeError, LimitError, Message
from tui_bridge.support.stop import Stop

MOST_BOARDS = 10_000_000
LAST_BOARD = 1_000_000
NAME_TAG = "Conditions"

_CYCLE = [(dealer_of(board), vulnerability_of(board)) for board in range(16, 32)]


def deal_boards(
    conditions: Conditions | Mix | None = None,
    boards: int = 1,
    *,
    first_board: int = 1,
    seed: int | None = None,
    hidden: frozenset[Seat] = frozenset(),
    threads: int | None = None,
    stop: Stop | None = None,
) -> Iterator[Problem]:
    """Deal boards, every deal that meets the conditions being equally likely.

    Raises `ImpossibleError` or `TooTightError` before the first board. A seed repeats the set.
    """
    from tui_bridge.dealing.sampler import Sampler

    if not 0 <= boards <= MOST_BOARDS:
        raise LimitError("dealing.many_boards", most=MOST_BOARDS)
    mix, seed = Mix.of(conditions), fresh_seed() if seed is None else seed
    chance = random.Random(derived(seed, "mix"))
    counts = apportion([share for _, share in mix.parts], boards, chance)
    with ExitStack() as stack:
        streams: dict[int, Iterator[Deal]] = {}
        for n, (part, share) in enumerate(mix.parts):
            try:
                if share:
                    deals = Sampler(part, stop).deals(counts[n], derived(seed, n), threads)
                    streams[n] = stack.enter_context(closing(deals))
            except BridgeError as error:
                raise _named(error, part) if len(mix.parts) > 1 else error from None
        tags = [(Tag(NAME_TAG, part.name),) if part.name else () for part, _ in mix.parts]
        for board, n in enumerate(_shuffled(counts, chance), first_board):
            yield _board(next(streams[n]), board, tags[n], hidden)


def parse_seats(text: str) -> frozenset[Seat]:
    """`EW`, `e, w` or `east west`."""
    words = re.findall(r"north|east|south|west|[^\s,/-]", text, re.IGNORECASE)
    return frozenset(map(Seat.parse, words))


def apportion(shares: list[int], boards: int, chance: random.Random) -> list[int]:
    """Each share of the boards, rounded up or down by lot so that it is right on average."""
    total = sum(shares)
    offset = chance.randrange(total)
    ends = [(boards * so_far + offset) // total for so_far in accumulate(shares)]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]


def _shuffled(counts: list[int], chance: random.Random) -> Iterator[int]:
    """Each place in `counts` that many times, in random order."""
    left, places = counts.copy(), range(len(counts))
    for _ in range(sum(counts)):
        place = chance.choices(places, left)[0] if len(left) > 1 else 0
        left[place] -= 1
        yield place


def _board(deal: Deal, board: int, tags: tuple[Tag, ...], hidden: frozenset[Seat]) -> Problem:
    if deal.absent is None:
        return Problem(deal, board, *_CYCLE[board % len(_CYCLE)], tags=tags, hidden=hidden)
    # In preferans the deal passes round three seats, and the dealer's left leads.
    dealer, hidden = deal.seats[(board - 1) % len(deal.seats)], hidden - {deal.absent}
    declarer = leader = deal.after(dealer)
    return Problem(deal, board, dealer, declarer=declarer, leader=leader, tags=tags, hidden=hidden)


def _named(error: BridgeError, part: Conditions) -> BridgeError:
    name = part.name or part.line()
    return type(error)(Message("dealing.in_part", {"name": name, "cause": error.message}))
