"""Where the user may sit against the computer, and what that seat knows of the deal."""

from contextlib import suppress
from typing import Literal, NamedTuple

from tui_bridge.analysis.playing_on import on_the_table
from tui_bridge.game import PREFERANS, Hand, Position, Problem, Seat
from tui_bridge.game.notation import Notation
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.seat_view import SeatView
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError


class Place(NamedTuple):
    """Where the user sits, board after board."""

    chair: Seat | Literal["declarer"]
    is_open: bool = False
    """Whether preferans contracts are whisted face up."""

    def seat(self, problem: Problem, position: Position) -> Seat:
        """Whose view the user has. Dummy's seat stands for declarer's."""
        declarer = position.declarer
        if isinstance(self.chair, Seat) and self.chair is not position.deal.absent:
            seat = self.chair
        elif position.is_all_pass:
            seat = position.opening_leader
        else:
            seat = problem.task.side if problem.task else declarer or Seat.SOUTH
        return declarer if declarer and position.objective.are_allies(seat, declarer) else seat


def places(
    problem: Problem, position: Position, rules: HouseRules, tr: Language
) -> dict[Place, str]:
    """Those on offer, with their labels."""
    always = tr("hidden_play.always_declarer", game=problem.game)
    offered = {} if position.is_all_pass else {Place("declarer"): always}
    is_open = on_the_table(problem, rules).is_open_whist
    for opens in (False, True)[: 1 + (_is_whisted(problem) and not is_open)]:
        for seat in position.deal.seats:
            role = _role(position, seat, opens or is_open)
            label = tr(f"hidden_play.role.{role}", seat=seat) if role else tr.word(seat)
            offered[Place(seat, opens)] = label
    return offered


def seat_lines(place: Place, problem: Problem, position: Position, tr: Language) -> list[str]:
    """Whose cards the user plays, and what a preferans player would have noted."""
    seat = place.seat(problem, position)
    if problem.game is not PREFERANS:
        is_dummy = isinstance(place.chair, Seat) and _role(position, place.chair) == "dummy"
        return [tr("hidden_play.for_declarer" if is_dummy else "hidden_play.you_are", seat=seat)]
    lines = [tr("hidden_play.you_are", seat=seat)]
    with suppress(BridgeError):  # The computer's first card tells of a faulty talon.
        view, notation = SeatView.of(position, problem, seat), Notation.of(tr)
        if view.talon:
            lines.append(tr("hidden_play.talon", cards=notation.cards(view.talon)))
        if seat is view.declarer:
            lines += discard_lines(problem, tr)
        elif view.unseen_seats == (view.declarer,):
            lines[0] = tr("hidden_play.both_hands")
            key = "hidden_play.with_discard" if _discard(problem) else "hidden_play.declarer_has"
            lines += [tr(key), notation.hand(view.unseen_cards, with_voids=False)]
    return lines


def discard_lines(problem: Problem, tr: Language) -> list[str]:
    cards = _discard(problem)
    return [tr("hidden_play.discard", cards=Notation.of(tr).cards(cards))] if cards else []


def _discard(problem: Problem) -> Hand:
    is_whole = problem.deal.size == problem.game.hand_size and problem.declarer
    return problem.game.pack - problem.deal.cards if is_whole else Hand()


def _is_whisted(problem: Problem) -> bool:
    return problem.game is PREFERANS and not problem.objective.avoids_tricks


def _role(position: Position, seat: Seat, is_open: bool = False) -> str:
    declarer, leads = position.declarer, seat is position.opening_leader
    if declarer is None:
        return "first_hand" if position.is_all_pass and leads else ""
    if position.game is not PREFERANS:
        if position.objective.are_allies(seat, declarer):
            return "declarer" if seat is declarer else "dummy"
        return "leader" if leads else "defender"
    if position.objective.avoids_tricks:
        return "player" if seat is declarer else "catcher"
    return ("player" if seat is declarer else "whister") + "_open" * is_open
