"""Sets of boards: deals with their numbers, dealers and vulnerabilities."""

import random
import re
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from itertools import accumulate, repeat
from operator import itemgetter
from typing import TYPE_CHECKING

from tui_bridge.dealing.conditions import Conditions, Mix
from tui_bridge.dealing.seeds import derived, fresh_seed
from tui_bridge.game import Deal, Hand, Problem, Seat, Suit, Tag
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.support.errors import BridgeError, LimitError, Message
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.dealing.sampling.holdings import Numbers

MOST_BOARDS = 10_000_000
LAST_BOARD = 1_000_000
NAME_TAG = "Conditions"

_HOLDING = 0x1FFF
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
    mix = Mix.of(conditions)
    for board, (n, hands) in enumerate(deal_rows(mix, boards, seed, threads, stop), first_board):
        yield board_of(mix.parts[n][0], hidden, hands, board)


def deal_arrays(
    conditions: Conditions, boards: int, seed: int | None, threads: int | None, stop: Stop | None
) -> Iterator["Numbers"]:
    """The deals of `deal_boards`, many at a time, as rows of four `Hand.bits`."""
    return _arrays(conditions, 0, boards, seed, threads, stop)


def _arrays(
    part: Conditions, n: int, boards: int, seed: int | None, threads: int | None, stop: Stop | None
) -> Generator["Numbers", None, None]:
    """Deals for the nth part of a mix. With no seed and no conditions, none can be predicted."""
    from tui_bridge.dealing.sampling.sampler import Sampler
    from tui_bridge.dealing.sampling.shuffling import shuffled_deals

    if seed is None and not part:
        return shuffled_deals(part, boards, stop)
    seed = fresh_seed() if seed is None else seed
    return Sampler(part, stop).arrays(boards, derived(seed, n), threads)


def _rows(arrays: Iterator["Numbers"]) -> Iterator[list[int]]:
    for array in arrays:
        yield from array.tolist() or [[]]


def deal_lines(
    mix: Mix,
    boards: int,
    seed: int | None = None,
    hidden: frozenset[Seat] = frozenset(),
    threads: int | None = None,
    stop: Stop | None = None,
) -> Iterator[str]:
    """The deals of `deal_boards` in PBN notation, several times as fast as by way of problems."""
    ranks = [Hand(holding << 2).ranks(Suit.SPADES) for holding in range(_HOLDING + 1)]
    unseen = [sorted(hidden | {part.absent} if part.absent else hidden) for part, _ in mix.parts]
    for n, hands in deal_rows(mix, boards, seed, threads, stop):
        texts = [
            f"{ranks[bits >> 2 & _HOLDING]}.{ranks[bits >> 18 & _HOLDING]}."
            f"{ranks[bits >> 34 & _HOLDING]}.{ranks[bits >> 50]}"
            for bits in hands
        ]
        for seat in unseen[n]:
            texts[seat] = "-"
        yield "N:" + " ".join(texts)


def deal_rows(
    mix: Mix, boards: int, seed: int | None, threads: int | None, stop: Stop | None
) -> Iterator[tuple[int, list[int]]]:
    """For each board, the part of the mix that it is dealt to, and its four `Hand.bits`."""
    with closing(deal_tries(mix, boards, seed, threads, stop)) as tries:
        yield from filter(itemgetter(1), tries)


def deal_tries(
    mix: Mix, boards: int, seed: int | None, threads: int | None, stop: Stop | None
) -> Generator[tuple[int, list[int]], None, None]:
    """`deal_rows`, and between them a row with no hands whenever a test has turned deals away."""
    if not 0 <= boards <= MOST_BOARDS:
        raise LimitError("dealing.many_boards", most=MOST_BOARDS)
    chance = random.Random(derived(fresh_seed() if seed is None else seed, "mix"))
    counts = apportion([share for _, share in mix.parts], boards, chance)
    with ExitStack() as stack:
        streams = {}
        for n, (part, share) in enumerate(mix.parts):
            try:
                if share:
                    arrays = _arrays(part, n, counts[n], seed, threads, stop)
                    streams[n] = _rows(stack.enter_context(closing(arrays)))
            except BridgeError as error:
                raise _named(error, part) if len(mix.parts) > 1 else error from None
        for n in _shuffled(counts, chance) if len(counts) > 1 else repeat(0, boards):
            while not (hands := next(streams[n])):
                yield n, hands
            yield n, hands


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
        place = chance.choices(places, left)[0]
        left[place] -= 1
        yield place


def board_of(part: Conditions, hidden: frozenset[Seat], hands: list[int], board: int) -> Problem:
    deal = Deal(tuple(map(Hand, hands)), part.absent)
    tags: tuple[Tag, ...] = (Tag(NAME_TAG, part.name),) if part.name else ()
    if deal.absent is None:
        dealer, vulnerable = _CYCLE[board % len(_CYCLE)]
        if program := part.script and part.script.program:
            dealer, vulnerable = program.dealer or dealer, program.vulnerable or vulnerable
            tags += (Tag("Event", program.title),) if program.title else ()
        return Problem(deal, board, dealer, vulnerable, tags=tags, hidden=hidden)
    # In preferans the deal passes round three seats, and the dealer's left leads.
    dealer, hidden = deal.seats[(board - 1) % len(deal.seats)], hidden - {deal.absent}
    declarer = leader = deal.after(dealer)
    deal = deal.with_hand(deal.absent, None)
    return Problem(deal, board, dealer, declarer=declarer, leader=leader, tags=tags, hidden=hidden)


def _named(error: BridgeError, part: Conditions) -> BridgeError:
    name = part.name or part.line()
    return type(error)(Message("dealing.in_part", {"name": name, "cause": error.message}))
