"""Results in words and figures, the same on the screen and on the command line."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tui_bridge.analysis.histogram import Estimate, Histogram
from tui_bridge.analysis.tables.trick_table import Makeable, TrickTable, leaders, sides
from tui_bridge.game import Card, Hand, Position, Problem, Seat, Vulnerability
from tui_bridge.game.notation import Notation
from tui_bridge.game.par import Par
from tui_bridge.game.results import judged_claim
from tui_bridge.game.scoring import Stakes
from tui_bridge.support.errors import Translator

if TYPE_CHECKING:
    from tui_bridge.analysis.review import ReviewedCard


def figure(estimate: Estimate, digits: int = 1, signed: bool = False) -> str:
    """`12.3`, or for an estimate `12.3±0.4`. An error is never rounded away."""
    text = f"{estimate.value:{'+' if signed else ''}z.{digits}f}"
    return f"{text}±{max(estimate.error, 10**-digits):.{digits}f}" if estimate.error else text


def percent(share: Estimate, digits: int = 1) -> str:
    """What is rare is not shown as impossible, nor what is likely as certain."""
    value, step = 100 * share.value, 10**-digits
    if not share.error and 0 < value < step / 2:
        return f"<{step:.{digits}f}%"
    if not share.error and 100 - step / 2 <= value < 100:
        return f">{100 - step:.{digits}f}%"
    return figure(Estimate(value, 100 * share.error), digits) + "%"


def points(score: float) -> str:
    """`+420` or `-133.33`."""
    return f"{score:+.2f}".removesuffix(".00") if score else "0"


def duration(seconds: float) -> str:
    """`0:07` or `1:02:03`."""
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes > 59 else f"{minutes}:{rest:02}"
    )


def grouped(number: int, say: Translator) -> str:
    return f"{number:,}".replace(",", say("analysis.thousands"))


def seats_text(seats: Iterable[Seat], say: Translator) -> str:
    return "".join(say("analysis.seat", seat=seat) for seat in seats)


def side_text(seats: Sequence[Seat], say: Translator) -> str:
    """`NS`, or a lone player's name, in the form that follows "of" and "for"."""
    return seats_text(seats, say) if len(seats) > 1 else say("analysis.player", seat=seats[0])


def stakes_text(stakes: Stakes, say: Translator) -> str:
    terms = {
        "vulnerable": say(f"scoring.vulnerable.{'yes' if stakes.vulnerable else 'no'}"),
        "players": say("scoring.players", count=stakes.players),
        "whist": say(f"scoring.whist.{stakes.whist.value}"),
    }
    convention = [say(f"settings.choice.convention.{stakes.rules.convention}")]
    return ", ".join(
        [terms[term] for term in stakes.terms] + convention * ("whist" in stakes.terms)
    )


def par_lines(par: Par, problem: Problem, say: Translator) -> list[str]:
    """The score with the dealer and vulnerability that it rests on, and then the contracts."""
    heading = say(
        "tricks.par",
        score=points(par.score),
        dealer=problem.dealer or Seat.NORTH,
        vulnerable=say(f"tricks.vulnerable.{problem.vulnerable or Vulnerability.NONE}"),
    )
    contracts = ", ".join(
        say("tricks.by", contract=end.contract, seats=seats_text(end.declarers, say))
        + f" {end.result}"
        for end in par.contracts
    )
    return [heading, contracts or say("tricks.passed_out")]


def best_lines(
    table: TrickTable, problem: Problem, say: Translator, leader: Seat | None = None
) -> list[str]:
    """Each side's best makeable contracts; nothing for an ending."""
    if not (table.has_contracts and table.is_complete):
        return []
    lines = []
    if leader and len(leaders(table.deal, leader)) > 1:
        lines.append(say("tricks.best_on_lead", seat=leader))
    for side in sides(table.deal):
        options = table.best(side, problem.vulnerable, leader)
        best = _options_text(options, side, say) if options else say("tricks.nothing_makes")
        lines.append(say("tricks.best", seats=side_text(side, say), best=best))
    return lines


def _options_text(options: list[Makeable], side: tuple[Seat, ...], say: Translator) -> str:
    names = []
    for contract in dict.fromkeys(option.contract for option in options):
        seats = [option.cell.declarer for option in options if option.contract == contract]
        key = "analysis.contract" if len(seats) == len(side) else "tricks.by"
        names.append(say(key, contract=contract, seats=seats_text(seats, say)))
    return f"{', '.join(names)} ({points(options[0].score)})"


def table_rows(table: TrickTable) -> list[tuple[Seat, Seat]]:
    """The declarer and leader of each row, with partners together."""
    declarers = (seat for side in sides(table.deal) for seat in side)
    return [(seat, leader) for seat in declarers for leader in leaders(table.deal, seat)]


def progress_text(histogram: Histogram, seconds_left: float | None, say: Translator) -> str:
    total = grouped(histogram.layouts, say)
    if histogram.is_exact:
        return say("layouts.exact", total=total)
    text = say("layouts.partial", share=percent(Estimate(histogram.share_done)), total=total)
    if seconds_left is None:
        return text
    return f"{text}, {say('layouts.time_left', time=duration(seconds_left))}"


def cards_text(cards: Iterable[Card], say: Translator) -> str:
    return " ".join(say("analysis.card", card=card) for card in cards)


def discard_text(discard: Hand, say: Translator) -> str:
    return cards_text(Notation.of(say).in_order(discard), say)


def counted_side(position: Position, say: Translator) -> str:
    """Whose tricks a trick count is."""
    return side_text(position.objective.counted, say)


def review_summary(problem: Problem, cards: Sequence["ReviewedCard"], say: Translator) -> list[str]:
    """The result with best play before and after the cards, who lost tricks, and a false claim."""
    opening, first = problem.opening(), cards[0]
    lost = dict.fromkeys(opening.deal.seats, 0)
    for reviewed in cards:
        lost[problem.who_plays(reviewed.seat)] += reviewed.cost
    listed = ", ".join(f"{say(f'seat.mark.{s}')} {cost}" for s, cost in lost.items() if cost)
    losses = say("review.lost", listed=listed) if listed else say("review.flawless")
    if opening.is_all_pass:
        return [say("review.all_pass"), losses]
    before = first.tricks + (first.cost if opening.wants_more(first.seat) else -first.cost)
    side = counted_side(opening, say)
    lines = [say("review.summary", side=side, before=before, after=cards[-1].tricks), losses]
    claim = judged_claim(problem, cards[-1].tricks)
    if claim and claim.tricks != claim.best:
        is_refuted = opening.objective.margin(claim.tricks, claim.best) > 0
        key = "review.claim_refuted" if is_refuted else "review.claim_concedes"
        lines.append(say(key, result=claim.tricks, best=claim.best, game=problem.game))
    return lines


def player_text(problem: Problem, seat: Seat, say: Translator) -> str:
    """Who chose a card of that hand."""
    player = problem.who_plays(seat)
    return say("review.player" if player is seat else "review.for_dummy", seat=player)
