"""A problem as it stands in the editor: the text of each field, right or wrong."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tui_bridge.game import (
    GAMES,
    PASSED_OUT,
    SEATS,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    Problem,
    Seat,
    Strain,
    Turn,
    Vulnerability,
)
from tui_bridge.game.notation import PBN, Notation
from tui_bridge.game.position import winning_turn
from tui_bridge.game.spelling import plain_bid
from tui_bridge.game.transform import reconciled, with_fitting_talon
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import (
    AmbiguousError,
    BridgeError,
    IllegalError,
    MalformedError,
    Message,
)
from tui_bridge.support.text import printable
from tui_bridge.ui.editors.typed_hands import hand_text, read_hands

_MOST_BOARD_DIGITS = 9


@dataclass(frozen=True)
class Draft:
    base: Problem
    """The problem that was opened. What has no field is kept from it."""
    fields: Mapping[str, str]
    tr: Language = field(default_factory=Language, compare=False)
    """Its notation is the one that the fields are typed in."""

    @staticmethod
    def of(problem: Problem, tr: Language | None = None) -> "Draft":
        deal, tr = problem.deal, tr or Language()
        notation = Notation.of(tr)
        hands = {seat: Hand() if seat is deal.absent else deal.hands[seat] for seat in SEATS}
        usual_leader = problem.named_declarer and deal.after(problem.named_declarer)
        values = {
            "game": problem.game,
            "absent": deal.absent or Seat.SOUTH,
            **{str(seat): hand_text(hand, notation) for seat, hand in hands.items()},
            "played": notation.cards_to_edit(problem.play[: problem.played]),
            "contract": _bid_text(problem.contract or problem.strain, tr),
            "declarer": problem.named_declarer,
            "leader": None if problem.leader is usual_leader else problem.leader,
            "board": problem.board,
            "dealer": problem.dealer,
            "vulnerable": problem.vulnerable,
            "hidden": " ".join(map(str, sorted(problem.hidden))),
            "comment": printable(problem.comment),
        }
        return Draft(problem, {name: "" if v is None else str(v) for name, v in values.items()}, tr)

    def with_fields(self, fields: Mapping[str, str]) -> "Draft":
        return replace(self, fields={**self.fields, **fields})

    @property
    def is_changed(self) -> bool:
        return self.fields != Draft.of(self.base, self.tr).fields

    @property
    def notation(self) -> Notation:
        return Notation.of(self.tr)

    @property
    def game(self) -> Game:
        return GAMES[self.fields["game"]]

    @property
    def played(self) -> tuple[Card, ...]:
        return read_cards(self.fields["played"])

    def deal(self, taken: Hand | None = None) -> Deal:
        """The hands as typed, unchecked. Raises a `BridgeError` if one cannot be read."""
        absent = self._seat("absent") if self.game.players < len(SEATS) else None
        texts = {seat: self.fields[str(seat)] for seat in SEATS if seat is not absent}
        return Deal.of(read_hands(texts, self.game, self.notation, taken), absent)

    def problem(self) -> Problem:
        """Raises a `BridgeError` that says what is still wrong."""
        contract, strain = self._contract()
        edited = replace(
            self.base,
            deal=_with_blanks_unknown(self.deal(Hand.of(self.played)), self.played),
            board=self._board(),
            dealer=self._seat("dealer"),
            vulnerable=Vulnerability(v) if (v := self.fields["vulnerable"]) else None,
            contract=contract,
            strain=strain,
            declarer=None if contract == PASSED_OUT else self._seat("declarer"),
            hidden=frozenset(map(Seat.parse, filter(str.isalpha, self.fields["hidden"]))),
            comment=self._comment(),
            play=self.played,
            played=len(self.played),
        )
        known = [seat for seat in edited.deal.seats if edited.deal[seat]]
        if self.game.needs_declarer and not edited.declarer and len(known) == 1:
            edited = replace(edited, declarer=known[0])
        edited = with_fitting_talon(edited)
        edited = _with_table_cards(replace(edited, leader=self._leader(edited)))
        _check(edited)
        if self._keeps_assumed_declarer(edited):
            edited = replace(edited, declarer=self.base.declarer)
        else:
            edited = edited.with_assumed_declarer(None)
        if edited.auction and edited.auction.first is not edited.dealer != self.base.dealer:
            edited = replace(edited, auction=None)
        if self.base.play[: edited.played] == edited.play:
            edited = replace(edited, play=self.base.play)
        return reconciled(self.base, edited)

    def _keeps_assumed_declarer(self, edited: Problem) -> bool:
        """It has no field, and holds for as long as what it was worked out from."""
        base = self.base
        is_same = (edited.leader, edited.contract) == (base.leader, base.contract)
        return is_same and not (edited.declarer or base.named_declarer)

    def with_declarer_filled_in(self) -> "Draft":
        """A bridge contract that has a level gets a declarer: on the leader's right, or South."""
        has_level = self.fields["contract"].strip()[:1].isdecimal()
        if not has_level or self.fields["declarer"] or self.game.needs_declarer:
            return self
        leader, is_ending = self._seat("leader"), False
        with suppress(BridgeError):
            deal = self.deal(Hand.of(self.played))
            is_ending = 0 < deal.size < self.game.hand_size
            leader = leader or (deal.holder(self.played[0]) if self.played else None)
        declarer = leader.turned(-1) if leader and not is_ending else Seat.SOUTH
        return self.with_fields({"declarer": str(declarer)})

    def with_deal(self, deal: Deal) -> "Draft":
        hands = {str(seat): hand_text(deal.hands[seat], self.notation) for seat in deal.seats}
        return self.with_fields(hands)

    def with_card_moved(self, card: Card, seat: Seat | None) -> "Draft":
        """To a seat, or with `None` out of play."""
        deal = self.deal()
        if seat and seat is deal.absent:
            raise IllegalError("game.absent_seat", seat=seat)
        for holder in deal.seats:
            if card in deal[holder]:
                deal = deal.with_hand(holder, deal[holder].without(card))
        return self.with_deal(deal.with_hand(seat, deal[seat].with_card(card)) if seat else deal)

    def with_last_hand(self) -> "Draft":
        """The one hand that is short takes the rest of the pack, with the talon if there is one."""
        deal = self.deal()
        short = [seat for seat in deal.seats if len(deal[seat]) < self.game.hand_size]
        if len(short) != 1:
            raise AmbiguousError("editor.cannot_fill", size=self.game.hand_size)
        rest = self.game.pack - deal.cards
        return self.with_deal(deal.with_hand(short[0], deal[short[0]] | rest))

    def as_ending(self) -> "Draft":
        """Without the finished tricks, so that the problem starts where it now stands."""
        position = self.problem().position()
        if not position.tricks or position.is_over:
            raise IllegalError("editor.no_ending")
        fields = {
            "played": self.notation.cards_to_edit(turn.card for turn in position.trick),
            "leader": str(position.leader),
            "contract": _bid_text(position.strain, self.tr),
        }
        return self.with_deal(position.remaining_deal()).with_fields(fields)

    def _seat(self, name: str) -> Seat | None:
        return Seat.parse(self.fields[name]) if self.fields[name] else None

    def _comment(self) -> str:
        typed = self.fields["comment"]
        return self.base.comment if typed == printable(self.base.comment) else typed.strip()

    def _board(self) -> int | None:
        text = self.fields["board"].strip()
        if text and not (text.isdecimal() and len(text) <= _MOST_BOARD_DIGITS):
            raise MalformedError("editor.bad_board", text=text)
        return int(text) if text else None

    def _contract(self) -> tuple[Contract | None, Strain | None]:
        text = self.fields["contract"].strip()
        bid = plain_bid(text)
        if bid == plain_bid(_bid_text(self.base.contract or self.base.strain, self.tr)):
            return self.base.contract, self.base.strain
        if not text:
            return None, None
        if bid[0].isdigit() or bid[0] in "PM":
            contract = Contract.parse(text)
            return contract, contract.strain
        return None, Strain.parse(text)

    def _leader(self, edited: Problem) -> Seat | None:
        """As chosen; or else whoever holds the first card played, or declarer's left."""
        if chosen := self._seat("leader"):
            return chosen
        if not self.base.leader and edited.declarer is self.base.declarer:
            return None
        holder = edited.deal.holder(edited.play[0]) if edited.play else None
        return holder or (edited.declarer and edited.deal.after(edited.declarer))


def _bid_text(bid: Contract | Strain | None, tr: Language) -> str:
    return "" if bid is None else str(bid) if Notation.of(tr) == PBN else tr.word(bid)


def _with_blanks_unknown(deal: Deal, played: tuple[Card, ...]) -> Deal:
    """Beside full hands, one left empty is not known, or is the rest of the pack."""
    blanks = [seat for seat in deal.seats if deal.hands[seat] == Hand()]
    sizes = {len(hand) for hand in deal.hands if hand}
    if played or not blanks or sizes != {deal.game.hand_size}:
        return deal
    for seat in blanks:
        deal = deal.with_hand(seat, None)
    return deal.completed()


def _with_table_cards(problem: Problem) -> Problem:
    """A played card that was typed in no hand belongs to the seat whose turn it was."""
    deal, trump = problem.deal, problem.strain.trump if problem.strain else None
    if deal.unknown or not problem.play:
        return problem
    usual = problem.declarer and deal.after(problem.declarer)
    seat = problem.leader or deal.holder(problem.play[0]) or usual
    if not seat:
        raise AmbiguousError("editor.whose_card", card=problem.play[0])
    trick: tuple[Turn, ...] = ()
    for card in problem.play:
        if not deal.holder(card):
            deal = deal.with_hand(seat, deal[seat].with_card(card))
        trick, seat = (*trick, Turn(seat, card)), deal.after(seat)
        if len(trick) == deal.game.players:
            trick, seat = (), winning_turn(trick, trump).seat
    return replace(problem, deal=deal)


def _check(problem: Problem) -> None:
    if not problem.deal.cards:
        raise IllegalError("editor.no_cards")
    if problem.game.needs_declarer and problem.deal.size == problem.game.hand_size + 2:
        raise IllegalError("editor.with_talon", command=Message("keys.analysis.discard"))
    problem.check()
    if problem.game.needs_declarer and not (problem.declarer or problem.is_all_pass):
        raise AmbiguousError("game.no_declarer")
