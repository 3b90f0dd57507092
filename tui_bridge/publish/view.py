"""A problem put into words. Every publisher prints from this, so none can show a hidden hand."""

from dataclasses import dataclass, replace

from tui_bridge.analysis.all_pass import shares_text, tricks_by_seat
from tui_bridge.game import PASSED_OUT, Card, Hand, Position, Problem, Seat
from tui_bridge.game.notation import Notation
from tui_bridge.game.problem import standing
from tui_bridge.publish.exhibit import Exhibit
from tui_bridge.publish.grids import (
    auction_grid,
    card_text,
    par_lines,
    rank_text,
    table_grid,
    table_legend,
)
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import one_line, printable


@dataclass(frozen=True)
class HandView:
    seat: Seat
    letter: str
    label: str
    player: str
    cards: Hand | None
    """None when hidden or unknown."""
    on_table: str
    to_play: bool
    vulnerable: bool
    points: int | None
    notation: Notation

    def rank(self, card: Card) -> str:
        return rank_text(card, self.notation)

    @property
    def suits(self) -> list[list[Card]]:
        return [list((self.cards or Hand()).suit(suit)) for suit in self.notation.suits]

    @property
    def suit_lines(self) -> list[tuple[str, str]]:
        """Each suit's symbol and ranks."""
        blank = "?" if self.cards is None else "—"
        holdings = (" ".join(map(self.rank, cards)) or blank for cards in self.suits)
        return [
            (suit.symbol, ranks) for suit, ranks in zip(self.notation.suits, holdings, strict=True)
        ]


@dataclass(frozen=True)
class BoardView:
    heading: str
    contract: str
    facts: list[str]
    status: list[str]
    hands: list[HandView]
    auction: list[list[str]]
    auction_notes: list[str]
    table: list[list[str]]
    table_legend: list[str]
    par: list[str]
    task: str
    comment: str
    best: list[Card]
    answer: str
    line: list[str]


def board_view(exhibit: Exhibit, say: Translator, number: int | None = None) -> BoardView:
    """`number` is the place in a list, which names a problem that has no board number."""
    problem, table = exhibit.problem, exhibit.table
    has_lead = problem.leader or problem.declarer or problem.play or problem.task or exhibit.values
    position = standing(problem) if has_lead else None
    best, answer = _answer(exhibit, position, say)
    auction, auction_notes = auction_grid(problem.auction, say)
    return BoardView(
        heading=_heading(problem, say, number),
        contract=_terms(exhibit, say),
        facts=_facts(problem, say),
        status=_status(position, say) if position else [],
        hands=[_hand(problem, position, seat, say) for seat in problem.deal.seats],
        auction=auction,
        auction_notes=auction_notes,
        table=table_grid(table, say) if table else [],
        table_legend=table_legend(table, problem, say) if table else [],
        par=par_lines(table, problem, say) if table else [],
        task=_task(problem, say),
        comment=printable(problem.comment).strip(),
        best=best,
        answer=answer,
        line=exhibit.line.text(say) if exhibit.line and not problem.hidden else [],
    )


def _heading(problem: Problem, say: Translator, number: int | None) -> str:
    if problem.board is not None:
        return say("common.board", number=problem.board)
    return say("publish.problem", number=number or "").strip()


def _terms(exhibit: Exhibit, say: Translator) -> str:
    """A best move is for some strain, so one that was only assumed is named too."""
    problem = exhibit.problem
    terms = [_contract(problem, say)]
    if exhibit.values and not (problem.strain or (problem.contract and problem.contract.strain)):
        terms.append(_contract(replace(problem, contract=None, strain=problem.trump_strain), say))
    return ", ".join(filter(None, terms))


def _contract(problem: Problem, say: Translator) -> str:
    if problem.is_all_pass:
        talon = " ".join(map(card_text, problem.talon_leads.cards))
        return say("all_pass.with_talon", cards=talon) if talon else say("all_pass.name")
    if problem.contract == PASSED_OUT:
        return say("publish.passed_out")
    if problem.contract:
        text = say("publish.contract", contract=problem.contract)
    elif problem.strain:
        key = "publish.trumps" if problem.strain.trump else "publish.strain"
        text = say(key, strain=problem.strain)
    else:
        return ""
    text = text[:1].upper() + text[1:]
    declarer = problem.named_declarer
    return say("publish.by", contract=text, seat=declarer) if declarer else text


def _facts(problem: Problem, say: Translator) -> list[str]:
    facts = [say("publish.dealer", seat=problem.dealer)] if problem.dealer else []
    if problem.vulnerable:
        facts.append(say(f"publish.vulnerable.{problem.vulnerable}"))
    return facts


def _status(position: Position, say: Translator) -> list[str]:
    key = "publish.to_play" if position.trick else "publish.to_lead"
    lines = [] if position.is_over else [say(key, seat=position.to_play)]
    if position.tricks and position.is_all_pass:
        shares = shares_text(tricks_by_seat(position), position, say)
        lines.append(say("all_pass.taken", shares=shares))
    elif position.tricks:
        lines.append(_tricks(position, position.tricks_won, len(position.tricks), say))
    return lines


def _tricks(position: Position, counted: int, total: int, say: Translator) -> str:
    return say(f"publish.tricks.{position.game}", counted=counted, others=total - counted)


def _hand(problem: Problem, position: Position | None, seat: Seat, say: Translator) -> HandView:
    is_shown = seat not in problem.hidden and seat not in problem.deal.unknown
    dealt, name = problem.deal[seat], say(f"seat.name.{seat}")
    # Points mean nothing in an ending, nor in a game that has no bidding by points.
    has_points = is_shown and len(dealt) == 13 and not problem.played
    trick = dict(position.trick) if position else {}
    return HandView(
        seat=seat,
        letter=say(f"seat.short.{seat}"),
        label=say("publish.with_hcp", seat=name, hcp=dealt.hcp) if has_points else name,
        player=one_line(problem.player(seat)),
        cards=dealt - Hand.of(problem.play[: problem.played]) if is_shown else None,
        on_table=card_text(trick[seat], Notation.of(say)) if seat in trick else "",
        to_play=bool(position and not position.is_over and position.to_play is seat),
        vulnerable=bool(problem.vulnerable and problem.vulnerable.includes(seat)),
        points=dealt.hcp if has_points else None,
        notation=Notation.of(say),
    )


def _task(problem: Problem, say: Translator) -> str:
    task = problem.task
    if not task:
        return ""
    is_declarer = task.side in problem.objective.counted
    if problem.objective.avoids_tricks and not is_declarer:
        return say("publish.task_catch", count=problem.deal.size - task.target)
    side = say(f"publish.side.{problem.game}.{'counted' if is_declarer else 'others'}")
    key = "publish.task_at_most" if problem.objective.avoids_tricks else "publish.task"
    return say(key, side=side, count=task.target)


def _answer(exhibit: Exhibit, position: Position | None, say: Translator) -> tuple[list[Card], str]:
    """The best cards and what they give. A hidden hand's best cards are not named."""
    if not position or not exhibit.values:
        return [], ""
    result = (max if position.wants_more(position.to_play) else min)(exhibit.values.values())
    tricks = _tricks(position, result, position.deal.size, say)
    if position.to_play in exhibit.problem.hidden:
        return [], say("publish.result", tricks=tricks)
    best = [card for card in position.legal_cards() if exhibit.values.get(card) == result]
    if len(best) == len(position.legal_cards()) > 1:
        return [], say("publish.any_card", tricks=tricks)
    notation = Notation.of(say)
    cards = " ".join(card_text(card, notation) for card in notation.in_order(best))
    return best, say("publish.best", cards=cards, tricks=tricks)
