"""Naming, in the user's terms, the plain reasons why no deal meets some conditions."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from tui_bridge.dealing.conditions import HOLDERS, Conditions, Holder
from tui_bridge.dealing.errors import ImpossibleError
from tui_bridge.dealing.language.recipe import CLASSES, Expression, Recipe
from tui_bridge.dealing.language.terms import SUIT_SETS, Length, Strength, Term, all_of
from tui_bridge.dealing.sampling.counting import census_of, region_of
from tui_bridge.dealing.sampling.holdings import (
    HOLDINGS,
    LENGTH,
    Numbers,
    holding_of,
    holdings_in,
    whole_suit,
)
from tui_bridge.dealing.sampling.logic import (
    ACES,
    AMOUNTS,
    CONTROLS,
    HCP,
    KINGS,
    MEASURE_OF,
    hull,
    rule_of,
    within,
)
from tui_bridge.dealing.sampling.region import Region
from tui_bridge.game import SUITS, Card, Game, Hand, Suit
from tui_bridge.game.cards import parse_rank
from tui_bridge.support.errors import Message

Bounds = dict[Holder, tuple[int, int]]

_MOST_PARTS_TRIED = 12
_IN_THE_PACK = {"hcp": 40, "controls": 12, "losers": 12}
_MOST_IN_A_HAND = {("hcp", 13): 37, ("hcp", 10): 32, ("losers", 10): 10}


def checked_regions(conditions: Conditions) -> dict[Holder, Region]:
    """The region of each holder that has conditions. Raises `ImpossibleError` at a plain clash."""
    game, regions = conditions.game, {}
    for holder, term in conditions.given.items():
        size = game.hand_size * len(holder.seats)
        regions[holder] = region_of(term, game, size)
        if not census_of(regions[holder]).hands:
            cause = next(_own_causes(term, game, size))
            raise ImpossibleError("dealing.impossible_for", who=holder.title, cause=cause)
    if len(regions) > 1 and (clash := next(_joint_causes(regions, game), None)):
        raise ImpossibleError("dealing.impossible", cause=clash)
    return regions


def _cause(name: str, **values: object) -> Message:
    return Message(f"dealing.cause.{name}", values)


def _own_causes(term: Term, game: Game, size: int) -> Iterator[Message]:
    """Why no hand meets a term, the most telling reasons first."""
    for part in term.parts:
        yield from _excesses(part, game, size)
    lengths = [_own_lengths(term, game, suit) for suit in SUITS]
    if all(len(allowed) for allowed in lengths):
        least, most = (sum(int(allowed[end]) for allowed in lengths) for end in (0, -1))
        if least > size:
            yield _cause("too_many_cards", total=least, size=size)
        if most < size:
            yield _cause("too_few_cards", total=most, size=size)
    clashing = _fewest_clashing(list(term.parts), game, size)
    if len(clashing) == 1:
        yield _cause("no_hand", text=str(clashing[0]))
    yield _cause("clash", first=str(all_of(clashing[:-1])), second=str(clashing[-1]))


def _excesses(part: Term, game: Game, size: int) -> Iterator[Message]:
    """What asks for more than there is."""
    suit_size = whole_suit(game).bit_count()
    if isinstance(part, Length) and part.span.low > suit_size:
        yield _cause("long_suit", size=suit_size)
    if isinstance(part, Strength) and part.measure in _IN_THE_PACK:
        most = _MOST_IN_A_HAND.get((part.measure, size), _IN_THE_PACK[part.measure])
        if part.span.low > most:
            yield _cause(f"most_{part.measure}", most=most)
    if isinstance(part, Recipe) and len(alternatives := part.alternatives()) == 1:
        for suit, text in zip(SUITS, alternatives[0].suits, strict=True):
            yield from _suit_excesses(suit, Expression.parse(text), game)


def _suit_excesses(suit: Suit, expression: Expression, game: Game) -> Iterator[Message]:
    for rank, times in Counter(expression.cards).items():
        card = Card.of(suit, parse_rank(rank))
        if times > 1:
            yield _cause("card_twice", card=card)
        if card not in game.pack:
            yield _cause("not_in_pack", card=card)
    for kind, ranks in CLASSES.items():
        asked = sum(rank in ranks for rank in expression.cards)
        asked += sum(c.low for c in expression.claims if set(CLASSES[c.kind]) <= set(ranks))
        yield from _class_excess(suit, kind, asked, game)


def _class_excess(suit: Suit, kind: str, asked: int, game: Game) -> Iterator[Message]:
    size = (holding_of(CLASSES[kind]) & whole_suit(game)).bit_count()
    if asked > size:
        ranks = CLASSES[kind][:size]
        yield _cause("class", suit=suit, ranks=ranks, total=asked, size=size)


def _own_lengths(term: Term, game: Game, suit: Suit) -> Numbers:
    """The lengths that a term's plain demands leave for a suit, the other suits aside."""
    allowed = holdings_in(game)
    for part in term.parts:
        if isinstance(part, Length) and SUIT_SETS[part.where] == (suit,):
            allowed = allowed & within(LENGTH, part.span)
        elif isinstance(part, Recipe):
            allowed = allowed & hull(rule_of(part), suit)
    return np.unique(LENGTH[allowed])


def _fewest_clashing(parts: list[Term], game: Game, size: int) -> list[Term]:
    for part in parts[:_MOST_PARTS_TRIED]:
        others = parts.copy()
        others.remove(part)
        if not census_of(region_of(all_of(others), game, size)).hands:
            parts = others
    return parts


def _joint_causes(regions: dict[Holder, Region], game: Game) -> Iterator[Message]:
    censuses = {holder: census_of(region) for holder, region in regions.items()}
    for axis in (HCP, CONTROLS, ACES, KINGS):
        bounds = {holder: census.range(axis) for holder, census in censuses.items()}
        what = Message(f"dealing.amount.{MEASURE_OF[axis]}")
        yield from _sums(bounds, int(AMOUNTS[axis][-1]), what)
    for suit in SUITS:
        bounds = {holder: census.lengths(suit) for holder, census in censuses.items()}
        what = Message("dealing.amount.suit", {"suit": suit})
        yield from _sums(bounds, whole_suit(game).bit_count(), what)
    for suit in SUITS:
        holdings = [HOLDINGS[region.box[suit]] for region in regions.values()]
        yield from _shared_cards(suit, (int(np.bitwise_and.reduce(held)) for held in holdings))
        for kind, ranks in CLASSES.items():
            asked = sum(int(LENGTH[held & holding_of(ranks)].min()) for held in holdings)
            yield from _class_excess(suit, kind, asked, game)


def _shared_cards(suit: Suit, certain: Iterable[int]) -> Iterator[Message]:
    taken = 0
    for holding in certain:
        for card in Hand((taken & holding) << 16 * suit + 2):
            yield _cause("card_twice", card=card)
        taken |= holding


def _sums(bounds: Bounds, whole: int, what: Message) -> Iterator[Message]:
    """Where the least and the most that the holders allow of something cannot add up."""
    table_low = table_high = 0
    for side in (holder for holder in HOLDERS if holder.is_partnership):
        seats = [bounds.get(Holder(seat), (0, whole)) for seat in side.seats]
        low, high = map(sum, zip(*seats, strict=True))
        own_low, own_high = bounds.get(side, (low, high))
        if low > own_high:
            yield _cause("side_over", what=what, who=side.title, total=low, limit=own_high)
        if high < own_low:
            yield _cause("side_under", what=what, who=side.title, total=high, limit=own_low)
        table_low, table_high = table_low + max(low, own_low), table_high + min(high, own_high)
    if table_low > whole:
        yield _cause("over", what=what, total=table_low, limit=whole)
    if table_high < whole:
        yield _cause("under", what=what, total=table_high, limit=whole)
