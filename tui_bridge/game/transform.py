"""Rearranging a problem. Whatever of its play, auction or results no longer fits is dropped."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tui_bridge.game.cards import SUITS, Card, Hand, Suit
from tui_bridge.game.contract import Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.problem import Problem, Tag
from tui_bridge.game.seats import SEATS, Seat, Vulnerability
from tui_bridge.game.talon_leads import FACE_DOWN

_PAR_TAGS = frozenset({"OptimumScore", "ParContract", "ParScore"})
_SOLVED_TAGS = _PAR_TAGS | {"DoubleDummyTricks", "OptimumResultTable"}


def rotated(problem: Problem, steps: int = 1) -> Problem:
    """Everyone moves so many seats clockwise, with cards, name, calls and vulnerability."""
    moves = {seat: seat.turned(steps) for seat in SEATS}
    turned = _reseated(problem, moves)
    auction, vulnerable = problem.auction, problem.vulnerable
    turned = replace(
        turned,
        dealer=problem.dealer and moves[problem.dealer],
        vulnerable=vulnerable and vulnerable.turned(steps),
        auction=auction and replace(auction, first=moves[auction.first]),
    )
    if problem.leader or problem.declarer or problem.play or not problem.task:
        return turned
    # A task's answer depends on who leads, so an implied leader is written down.
    return replace(turned, leader=moves[problem.deal.after(Seat.SOUTH)])


def with_seats_swapped(problem: Problem, one: Seat, other: Seat) -> Problem:
    """Two hands change places, as when a board was fouled; contract and leader stay put."""
    moves = {seat: seat for seat in SEATS} | {one: other, other: one}
    swapped = _reseated(problem, moves)
    # With the empty seat of a preferans deal, it is the player who moves and not just the cards.
    if problem.deal.absent not in (one, other):
        swapped = replace(problem, deal=swapped.deal, tags=_without(problem, _SOLVED_TAGS))
    elif swapped.dealer is swapped.deal.absent:
        swapped = replace(swapped, dealer=problem.deal.absent)
    return replace(swapped, play=(), played=0, card_notes=(), auction=None, result=None, task=None)


def with_suits_swapped(problem: Problem, one: Suit, other: Suit) -> Problem:
    """The same problem in other colours: trumps and play follow, and only the auction cannot."""
    suits = {suit: suit for suit in SUITS} | {one: other, other: one}

    def card(old: Card) -> Card:
        return Card.of(suits[old.suit], old.rank)

    def strain(old: Strain | None) -> Strain | None:
        return Strain(suits[old.trump]) if old and old.trump else old

    contract = problem.contract
    return replace(
        problem,
        deal=_with_cards(problem.deal, card),
        contract=contract and replace(contract, strain=strain(contract.strain)),
        strain=strain(problem.strain),
        play=tuple(map(card, problem.play)),
        talon_leads=replace(problem.talon_leads, cards=tuple(map(card, problem.talon_leads.cards))),
        card_notes=tuple((card(noted), note) for noted, note in problem.card_notes),
        auction=None,
        tags=_without(problem, _SOLVED_TAGS),
    )


def with_next_dealer(problem: Problem) -> Problem:
    """The auction goes: the same calls would be other players'."""
    dealer = problem.deal.after(problem.dealer or Seat.WEST)
    return replace(problem, dealer=dealer, auction=None, tags=_without(problem, _PAR_TAGS))


def with_next_vulnerability(problem: Problem) -> Problem:
    order = list(Vulnerability)
    place = order.index(problem.vulnerable) + 1 if problem.vulnerable else 0
    return replace(problem, vulnerable=order[place % 4], tags=_without(problem, _PAR_TAGS))


def reconciled(old: Problem, new: Problem) -> Problem:
    """`new`, an edit of `old`, without the parts of `old` that the edit has made untrue."""
    if new.auction and new.auction.is_over:
        bid = (new.auction.contract, new.auction.declarer)
        new = new if bid == (new.contract, new.declarer) else replace(new, auction=None)
    if (new.dealer, new.vulnerable) != (old.dealer, old.vulnerable):
        new = replace(new, tags=_without(new, _PAR_TAGS))
    if new.deal != old.deal:
        new = replace(new, tags=_without(new, _SOLVED_TAGS))
    new = with_fitting_talon(new)
    if _terms(new) != _terms(old):
        new = replace(new, task=None, result=None)
    return new.with_legal_play()


def with_fitting_talon(problem: Problem) -> Problem:
    """After an edit of the hands or the contract."""
    talon = problem.talon_leads.fitted_to(problem.deal) if problem.is_all_pass else FACE_DOWN
    return replace(problem, talon_leads=talon)


def _terms(problem: Problem) -> tuple[object, ...]:
    """All that the trick count depends on."""
    return problem.deal, problem.strain, problem.declarer, problem.leader


def _reseated(problem: Problem, moves: Mapping[Seat, Seat]) -> Problem:
    """Each player takes a new seat, with cards, name and role."""
    deal, task, assumed = problem.deal, problem.task, problem.layout.assumed_declarer
    hands = {moves[seat]: deal.hands[seat] for seat in SEATS}
    names = {seat.name.title(): moves[seat].name.title() for seat in SEATS}
    tags = _without(problem, _SOLVED_TAGS)
    return replace(
        problem,
        deal=Deal.of(hands, deal.absent and moves[deal.absent]),
        declarer=problem.declarer and moves[problem.declarer],
        layout=replace(problem.layout, assumed_declarer=assumed and moves[assumed]),
        leader=problem.leader and moves[problem.leader],
        hidden=frozenset(moves[seat] for seat in problem.hidden),
        task=task and replace(task, side=moves[task.side]),
        tags=tuple(replace(tag, name=names.get(tag.name, tag.name)) for tag in tags),
    )


def _with_cards(deal: Deal, change: Callable[[Card], Card]) -> Deal:
    hands = (hand and Hand.of(map(change, hand)) for hand in deal.hands)
    return replace(deal, hands=tuple(hands))


def _without(problem: Problem, names: frozenset[str]) -> tuple[Tag, ...]:
    return tuple(tag for tag in problem.tags if tag.name not in names)
