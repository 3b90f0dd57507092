"""A suit's lines in words."""

from collections.abc import Iterable

from tui_bridge.analysis.advice.suit.chances import SuitChance
from tui_bridge.analysis.advice.suit.combination import NO_CARD, Ranks, letters
from tui_bridge.analysis.advice.suit.lines import Branch, Step
from tui_bridge.game import Seat
from tui_bridge.support.errors import Translator


def worth_telling(chances: Iterable[SuitChance]) -> Iterable[SuitChance]:
    """The totals that are possible, down to the first that is sure."""
    for found in chances:
        if found.chance:
            yield found
        if found.chance == 1:
            return


def tell_chance(found: SuitChance, tr: Translator) -> list[str]:
    """A heading, then the line."""
    lines = [tr("suit.chance", count=found.tricks, chance=float(found.chance))]
    if found.cards:
        each = (f"{letters([m.rank])} {float(chance):.1%}" for m, chance in found.cards.items())
        lines.append("  " + tr("suit.each_card", cards=", ".join(each)))
    return lines + ["  " + line for line in tell_line(found.line, tr)]


def tell_line(line: list[Step], tr: Translator) -> list[str]:
    told = []
    for number, step in enumerate(line, 1):
        falls = ", ".join(_tell_event(seat, cards, tr) for seat, cards in step.falls)
        is_followed_up = falls and (number < len(line) or step.branches)
        told.append(f"{number}. {_tell_step(step, tr)}" + (f" ({falls})" if is_followed_up else ""))
        told += ["     " + _tell_branch(branch, tr) for branch in step.branches]
    return told or [tr("suit.on_top")]


def _tell_step(step: Step, tr: Translator) -> str:
    first, last = step.moves[0], step.moves[-1]
    if len(step.moves) == 1:
        return tr("suit.play", card=letters([first.rank]), seat=first.seat)
    manner = "towards" if first.rank < last.rank else step.manner
    lead, card = letters([first.rank]), letters([last.rank])
    return tr(f"suit.lead.{manner}", lead=lead, seat=first.seat, card=card)


def _tell_event(seat: Seat, cards: Ranks, tr: Translator) -> str:
    ranks = [rank for rank in cards if rank != NO_CARD]
    if not ranks:
        return tr("suit.shows_out", seat=seat)
    key = "suit.plays_or_shows_out" if NO_CARD in cards else "suit.plays"
    return tr(key, seat=seat, cards="/".join(letters(ranks)))


def _tell_branch(branch: Branch, tr: Translator) -> str:
    event, reply = _tell_event(branch.seat, branch.cards, tr), _tell_step(branch.reply, tr)
    return tr("suit.at_once" if branch.is_second_hand else "suit.next", event=event, reply=reply)
