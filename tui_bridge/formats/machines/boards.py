"""What a dealing machine knows of a set: full deals, numbered in one unbroken run."""

from collections.abc import Iterable, Sequence
from functools import partial

from tui_bridge.formats.losses import Losses
from tui_bridge.formats.record import Findings, Record, read_record
from tui_bridge.game import BRIDGE, Deal, Problem
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.support.errors import IllegalError, LimitError

PACK = tuple(BRIDGE.pack)
"""In the machines' order, from the ace of spades to the two of clubs."""


def found_board(deal: Deal, number: int, line: int | None = None) -> Findings:
    return read_record(line, partial(_fill, deal, number))


def _fill(deal: Deal, number: int, record: Record) -> None:
    record.set_deal(deal)
    record.board = number
    record.dealer, record.vulnerable = dealer_of(number), vulnerability_of(number)


def check_full(deal: Deal) -> Deal:
    deal.check()
    if deal.size != BRIDGE.hand_size:
        raise IllegalError("machines.bad_hands")
    return deal


def check_count(count: int, most: int) -> None:
    if count > most:
        raise LimitError("machines.too_many", most=most)


def numbered_deals(
    problems: Iterable[Problem], losses: Losses, most: int, starts_at_one: bool = False
) -> dict[int, Deal]:
    """The deals by their own numbers where the format can hold those, and else counted from 1."""
    boards: dict[object, Problem] = {}
    for place, problem in enumerate(problems):
        if problem.deal.absent:
            losses.skip("preferans")
        elif problem.deal.unknown:
            losses.skip("unknown_hands")
        elif problem.deal.size != BRIDGE.hand_size:
            losses.skip("ending")
        else:
            # The records of one board at several tables are one board to deal.
            boards.setdefault((problem.board, problem.deal) if problem.board else place, problem)
            check_count(len(boards), most)
            _count_losses(problem, losses)
    numbered = _numbered(list(boards.values()), most, starts_at_one)
    for number, problem in numbered.items():
        if problem.board not in (None, number):
            losses.change("numbers")
        is_usual_dealer = problem.dealer in (None, dealer_of(number))
        is_usual = is_usual_dealer and problem.vulnerable in (None, vulnerability_of(number))
        losses.leave_out(dealer=not is_usual)
    return {number: problem.deal for number, problem in numbered.items()}


def _numbered(boards: Sequence[Problem], most: int, starts_at_one: bool) -> dict[int, Problem]:
    own = {problem.board or 0: problem for problem in boards}
    first = 1 if starts_at_one else min(own, default=1)
    run = range(first, first + len(boards))
    if first >= 1 and run.stop <= most + 1 and own.keys() == set(run):
        return {number: own[number] for number in run}
    return dict(enumerate(boards, 1))


def _count_losses(problem: Problem, losses: Losses) -> None:
    losses.leave_out(
        contract=problem.contract or problem.strain,
        auction=problem.auction,
        play=problem.play,
        result=problem.result is not None,
        comment=problem.comment,
    )
    losses.leave_out_extras(problem)
