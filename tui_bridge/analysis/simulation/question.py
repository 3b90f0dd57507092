"""What a simulation compares: several contracts, or the opening leads against one."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tui_bridge.analysis.simulation.contracts import Conditional, Named, plain
from tui_bridge.dealing import Conditions, Holder, Mix
from tui_bridge.dealing.language.recipe import Recipe
from tui_bridge.dealing.language.terms import all_of
from tui_bridge.game import (
    Auction,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    Position,
    Problem,
    Seat,
    Strain,
    Vulnerability,
)
from tui_bridge.game.objective import Objective
from tui_bridge.game.scoring import DEFAULT_WHIST, Stakes, Whist
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import IllegalError, MalformedError

BOARDS_SOLVED = 200


class Option(NamedTuple):
    """One of the things compared."""

    contract: Contract
    declarer: Seat
    leader: Seat
    leads: tuple[Card, ...] = ()
    """An opening lead and its equals; none when the best lead is left to the solver."""
    cases: tuple["Case", ...] = ()
    """Contracts that are played in its place on some hands."""

    @property
    def choices(self) -> tuple["Option", ...]:
        """What may be played: the cases' contracts, and last its own."""
        return (*(case.option for case in self.cases), self._replace(cases=()))

    def choice_on(self, deal: Deal) -> int:
        held = (n for n, case in enumerate(self.cases) if case.holds(deal))
        return next(held, len(self.cases))

    @property
    def strain(self) -> Strain:
        return self.contract.strain or Strain.NO_TRUMP


class Case(NamedTuple):
    option: Option
    conditions: Conditions
    words: str

    @staticmethod
    def parse(option: Option, words: str, absent: Seat | None) -> "Case":
        """Words that name no seat are about declarer's side."""
        if ":" in words:
            conditions = Conditions.from_line(words, absent)
        else:
            side = Holder.NORTH_SOUTH if option.declarer.is_north_south else Holder.EAST_WEST
            conditions = Conditions(absent=absent).with_text(
                option.declarer if absent else side, words
            )
        if conditions.script or not conditions.given:
            raise MalformedError("simulation.needs_else")
        return Case(option, conditions, " ".join(words.split()))

    def holds(self, deal: Deal) -> bool:
        from tui_bridge.dealing.matching import conditions_allow_all

        return bool(conditions_allow_all(self.conditions, {s: deal[s].bits for s in deal.seats}))


@dataclass(frozen=True)
class SimulationQuestion:
    mix: Mix
    options: tuple[Option, ...]
    vulnerable: Vulnerability = Vulnerability.NONE
    players: int = 3
    whist: Whist = DEFAULT_WHIST
    auction: Auction | None = None
    """If given, the hands that the leader cannot see are read from it."""
    rules: HouseRules = USUAL_RULES

    @staticmethod
    def of_contracts(
        mix: Mix,
        contracts: list[Named | Conditional],
        declarer: Seat | None = None,
        leader: Seat | None = None,
    ) -> "SimulationQuestion":
        """`declarer` plays those that name none; by default South, or else the first seat."""
        table = _table(mix)
        usual = declarer or (Seat.SOUTH if Seat.SOUTH in table.seats else table.seats[0])

        def option_of(typed: Named | Conditional) -> Option:
            if not isinstance(typed, Conditional):
                contract, seat = typed
                return Option(contract, seat or usual, leader or table.after(seat or usual))
            cases = (Case.parse(option_of(bid), words, table.absent) for bid, words in typed.cases)
            return option_of(typed.otherwise)._replace(cases=tuple(cases))

        options = tuple(dict.fromkeys(map(option_of, contracts)))
        _check(tuple(choice for option in options for choice in option.choices), table)
        for option in options:
            if any(
                c.declarer not in (option.declarer, option.declarer.partner) for c in option.choices
            ):
                raise IllegalError("simulation.one_side")
        return SimulationQuestion(mix, options)

    @staticmethod
    def of_leads(asked: "SimulationQuestion", hand: Hand) -> "SimulationQuestion":
        """The leads from `hand` against the one contract of another question."""
        if len(asked.options) != 1 or asked.options[0].cases:
            raise IllegalError("simulation.leads_need_one_contract")
        if len(hand) != asked.game.hand_size:
            raise IllegalError("simulation.bad_hand", cards=len(hand), size=asked.game.hand_size)
        option, known = asked.options[0], Recipe.of_hand(hand)
        parts = (
            (part.with_term(option.leader, all_of([part[option.leader], known])), share)
            for part, share in asked.mix.parts
        )
        leads = tuple(option._replace(leads=cards) for cards in _sequences(hand))
        return SimulationQuestion(Mix(tuple(parts)), leads)

    @staticmethod
    def of_auction(
        mix: Mix,
        calls: str,
        hand: Hand | None,
        contracts: list[Named | Conditional],
        declarer: Seat | None = None,
        dealer: Seat | None = None,
    ) -> "SimulationQuestion":
        """The leads from `hand` after an auction. Only an unfinished one needs its contract.

        With no dealer, the calls are seated so that `declarer`, or else South, plays the hand.
        """
        if hand is None:
            raise IllegalError("simulation.auction_needs_hand")
        named = next((seat for _, seat in plain(contracts) if seat), declarer)
        auction = Auction.parse(calls, dealer or Seat.SOUTH)
        if auction.declarer and not dealer:
            first = auction.first.turned((named or Seat.SOUTH) - auction.declarer)
            auction = replace(auction, first=first)
        as_bid = _as_bid(auction, plain(contracts), named)
        asked = SimulationQuestion.of_contracts(mix, [*as_bid], declarer)
        _check_readable(mix, asked.options[0].leader)
        return replace(SimulationQuestion.of_leads(asked, hand), auction=auction)

    @property
    def leaders_view(self) -> SeatView:
        """When leads are compared."""
        contract, declarer, leader, *_ = self.options[0]
        hand = Hand.of(card for option in self.options for card in option.leads)
        problem = Problem(Deal.of({leader: hand}), contract=contract, declarer=declarer)
        problem = replace(problem, auction=self.auction, vulnerable=self.vulnerable)
        return SeatView.of_problem(problem)

    @property
    def game(self) -> Game:
        return self.mix.parts[0][0].game

    @property
    def chooser(self) -> Seat:
        """Who has the choice; scores are for this seat's side."""
        first = self.options[0]
        return first.leader if first.leads else first.declarer

    @property
    def objective(self) -> Objective:
        """The first option's. All of them have the same sides."""
        first = self.options[0]
        return Objective.of(self.mix.parts[0][0].absent, first.strain, first.declarer)

    def stakes(self, option: Option) -> Stakes:
        vulnerable = self.vulnerable.includes(option.declarer)
        return Stakes(self.game, vulnerable, self.players, self.whist, self.rules)

    def scores(self, option: Option) -> list[float]:
        """What each number of declarer's tricks is worth to the chooser's side."""
        is_declaring = self.objective.are_allies(self.chooser, option.declarer)
        stakes, sign = self.stakes(option), 1 if is_declaring else -1
        results = range(self.game.hand_size + 1)
        return [sign * stakes.scores(option.contract, tricks)[0] for tricks in results]


def opening(deal: Deal, option: Option) -> Position:
    return Position.start(deal, option.strain, option.leader, option.declarer)


def _table(mix: Mix) -> Deal:
    """An empty deal with the seats that play."""
    absent = {part.absent for part, _ in mix.parts}
    if len(absent) > 1:
        raise IllegalError("simulation.mixed_games")
    return Deal.of({}, absent.pop())


def _check(options: tuple[Option, ...], table: Deal) -> None:
    if not options:
        raise IllegalError("simulation.no_contract")
    for contract, declarer, leader, *_ in options:
        if not table.game.allows(contract):
            raise IllegalError("simulation.not_in_game", contract=contract)
        if table.absent in (declarer, leader):
            raise IllegalError("game.absent_seat", seat=table.absent)
        if table.game.needs_declarer and declarer is not options[0].declarer:
            raise IllegalError("simulation.one_declarer")
        if not table.game.needs_declarer and leader is not table.after(declarer):
            raise IllegalError("simulation.fixed_leader")


def _as_bid(auction: Auction, contracts: list[Named], declarer: Seat | None) -> list[Named]:
    bid, bidder = auction.contract, auction.declarer
    if not bid:
        if not contracts:
            raise IllegalError("simulation.unfinished_auction")
        return contracts
    if not bidder:
        raise IllegalError("simulation.passed_out")
    if declarer not in (None, bidder) or any(contract != bid for contract, _ in contracts):
        raise IllegalError("simulation.not_as_bid", contract=bid, seat=bidder)
    return [(bid, bidder)]


def _check_readable(mix: Mix, leader: Seat) -> None:
    (conditions, _), *others = mix.parts
    if conditions.absent:
        raise IllegalError("simulation.auction_needs_bridge")
    if others or conditions.tests or any(leader in holder.seats for holder in conditions.given):
        raise IllegalError("simulation.auction_conditions", seat=leader)


def _sequences(hand: Hand) -> list[tuple[Card, ...]]:
    """Cards next in rank are equal leads on every deal."""
    runs: list[tuple[Card, ...]] = []
    for card in hand:
        runs.append((*runs.pop(), card) if runs and runs[-1][-1] == card + 1 else (card,))
    return runs
