"""A suit's lines in words."""

from collections.abc import Container, Iterable, Iterator

from tui_bridge.analysis.advice.suit.average import SuitAverage, best_average
from tui_bridge.analysis.advice.suit.chances import SuitChance, suit_chances
from tui_bridge.analysis.advice.suit.combination import NO_CARD, Combination, Move, Ranks
from tui_bridge.analysis.advice.suit.lines import Branch, Step
from tui_bridge.game import Card, Seat, Suit
from tui_bridge.game.notation import Notation
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

Small = Container[int]


def worth_telling(chances: Iterable[SuitChance]) -> Iterable[SuitChance]:
    """The totals that are possible, down to the first that is sure."""
    for found in chances:
        if found.chance:
            yield found
        if found.chance == 1:
            return


def tell_chance(found: SuitChance, tr: Translator, small: Small = ()) -> list[str]:
    """A heading, then the line. The `small` ranks were typed as `x`, and are told so."""
    lines = [tr("suit.chance", count=found.tricks, chance=float(found.chance))]
    if found.cards:
        each = (
            f"{_card(move, small, tr)} {float(share):.1%}" for move, share in found.cards.items()
        )
        lines.append("  " + tr("suit.each_card", cards=", ".join(dict.fromkeys(each))))
    return lines + ["  " + line for line in tell_line(found.line, tr, small)]


def tell_average(found: SuitAverage, tr: Translator, small: Small = ()) -> list[str]:
    heading = tr("suit.average", tricks=float(found.tricks))
    return [heading, *("  " + line for line in tell_line(found.line, tr, small))]


def tell_suit(
    combination: Combination, played: str, small: Small, tr: Translator, stop: Stop
) -> Iterator[list[str]]:
    """Each total worth telling, and then the best average unless there is only a sure total."""
    chances = []
    for found in worth_telling(suit_chances(combination, played, stop)):
        chances.append(found.chance)
        yield tell_chance(found, tr, small)
    if chances not in ([], [1]):
        yield tell_average(best_average(combination, played, stop), tr, small)


def tell_line(line: list[Step], tr: Translator, small: Small = ()) -> list[str]:
    told = []
    for number, step in enumerate(line, 1):
        falls = ", ".join(_tell_event(seat, cards, tr) for seat, cards in step.falls)
        is_followed_up = falls and (number < len(line) or step.branches)
        told.append(
            f"{number}. {_tell_step(step, tr, small)}" + (f" ({falls})" if is_followed_up else "")
        )
        told += ["     " + _tell_branch(branch, tr, small) for branch in step.branches]
    return told or [tr("suit.on_top")]


def _card(move: Move, small: Small, tr: Translator) -> str:
    return "x" if move.rank in small else _rank(move.rank, tr)


def _rank(rank: int, tr: Translator) -> str:
    return "-" if rank == NO_CARD else Notation.of(tr).rank(Card.of(Suit.SPADES, rank))


def _tell_step(step: Step, tr: Translator, small: Small) -> str:
    first, last = step.moves[0], step.moves[-1]
    if len(step.moves) == 1:
        return tr("suit.play", card=_card(first, small, tr), seat=first.seat)
    is_towards = first.rank < last.rank and (last.rank not in small or step.manner == "cash")
    manner = "towards" if is_towards else step.manner
    lead, card = _card(first, small, tr), _card(last, small, tr)
    return tr(f"suit.lead.{manner}", lead=lead, seat=first.seat, card=card)


def _tell_event(seat: Seat, cards: Ranks, tr: Translator) -> str:
    ranks = [rank for rank in cards if rank != NO_CARD]
    if not ranks:
        return tr("suit.shows_out", seat=seat)
    key = "suit.plays_or_shows_out" if NO_CARD in cards else "suit.plays"
    return tr(key, seat=seat, cards="/".join(_rank(rank, tr) for rank in sorted(ranks)[::-1]))


def _tell_branch(branch: Branch, tr: Translator, small: Small) -> str:
    event, reply = _tell_event(branch.seat, branch.cards, tr), _tell_step(branch.reply, tr, small)
    return tr("suit.at_once" if branch.is_second_hand else "suit.next", event=event, reply=reply)
