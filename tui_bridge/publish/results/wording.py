"""The figures and sentences of a report."""

from collections import Counter
from collections.abc import Iterable

from tui_bridge.analysis.results.findings import Slip
from tui_bridge.analysis.results.report import SIDES, Line, Report, sign
from tui_bridge.game import BRIDGE, Card, Seat
from tui_bridge.game.event import Entrant, Scoring, TableResult
from tui_bridge.support.errors import Translator


def figure(value: float | None, signed: bool = True) -> str:
    """To one decimal, which a whole number goes without."""
    if value is None:
        return ""
    value = round(value, 1)
    return f"{value:{'+' * signed}.1f}".removesuffix(".0") if value else "0"


def cards_text(cards: Iterable[Card | None], say: Translator) -> str:
    return " ".join(say("analysis.card", card=card) for card in cards if card is not None)


def points_text(points: float | None, report: Report) -> str:
    return figure(points, signed=not report.scored.average)


def unit(report: Report, say: Translator) -> str:
    return say("results.column.matchpoints" if report.scored.average else "results.column.imps")


def scoring_text(report: Report, say: Translator) -> str:
    scored = report.scored
    return say(f"results.scoring.{scored.scoring if scored.is_compared else 'par'}")


def contract_text(result: TableResult, say: Translator) -> str:
    """Such as `4♠ N +1`."""
    if result.award or not result.contract:
        return str(result.award or "")
    if not result.declarer:
        return say("publish.contract", contract=result.contract)
    outcome = result.outcome or "?"
    return say("results.played", contract=result.contract, seat=result.declarer, result=outcome)


def entrant_text(entrant: Entrant, report: Report) -> str:
    """A pair's number goes with its players."""
    return f"{entrant.name} {report.scored.event.players(entrant)}".strip()


def who_text(who: str, report: Report, say: Translator) -> str:
    """A name that `Report.chosen` takes, as it is shown."""
    entrant = report.entrants.get(who)
    if not entrant:
        return who
    return f"{direction_text(entrant, say)} {entrant_text(entrant, report)}".strip()


def direction_text(entrant: Entrant, say: Translator) -> str:
    return say(f"seat.side.{entrant.direction[0]}") if entrant.direction else ""


def progress_text(report: Report, say: Translator) -> str:
    return say("results.solved", done=len(report.findings), total=len(report.by_board))


def match_score(report: Report, say: Translator) -> list[str]:
    """The IMPs of these boards, and the totals if some were carried over."""
    event = report.scored.event
    won = {standing.entrant.name: standing.points for standing in report.scored.standings}
    if report.scored.scoring is not Scoring.IMPS or not won:
        return []

    def score(carried: bool) -> str:
        totals = (won.get(t, 0) + carried * event.carry_over.get(t, 0) for t in event.teams)
        pairs = zip(event.teams, totals, strict=True)
        return ", ".join(f"{team} {figure(total, signed=False)}" for team, total in pairs)

    return [score(False), *([say("results.carried", score=score(True))] * bool(event.carry_over))]


def totals_text(report: Report, who: str, say: Translator) -> str:
    shares = {phase.value: figure(total) for phase, total in report.totals(who).items()}
    name = who_text(who, report, say)
    return say("results.totals", who=name, unit=unit(report, say), **shares) if shares else ""


def seating_text(line: Line, report: Report, say: Translator) -> str:
    pairs = (
        (side, line.pair(side) or entrant_text(entrant, report))
        for side, entrant in zip(SIDES, line.entrants, strict=True)
    )
    return " · ".join(say("results.seated", side=side, who=who) for side, who in pairs if who)


def others_text(line: Line, report: Report, side: Seat, say: Translator) -> str:
    """The other table or the field, and par, with the scores of the side that sat as `side`."""
    others = [o for o in report.by_board[line.place[0]] if o is not line and o.score is not None]
    parts = []
    if line.par:
        contracts = (
            say("results.played", contract=end.contract, seat=end.declarers[0], result=end.result)
            for end in line.par.contracts[:1]
        )
        score = figure(line.par.score * sign(side))
        parts.append(say("results.par", score=" ".join([*contracts, score])))
    times = Counter((other.score or 0) * sign(side) for other in others)
    scores = [figure(s) + f" ×{n}" * (n > 1) for s, n in sorted(times.items(), reverse=True)]
    if len(others) == 1:
        played = f"{contract_text(others[0].result, say)} {scores[0]}".strip()
        parts.append(say("results.other_table", result=played))
    elif others:
        parts.append(say("results.field", scores=", ".join(scores)))
    return " · ".join(parts)


def slip_player(line: Line, slip: Slip, say: Translator) -> str:
    if slip.card is None:
        return say(f"results.unrecorded.{slip.phase}")
    return line.player(slip.player) or say(f"seat.name.{slip.player}")


def verdict_text(slip: Slip, say: Translator) -> str:
    if slip.is_error is None:
        return ""
    return say("results.error" if slip.is_error else "results.bad_luck")


def trick_of(slip: Slip) -> int:
    return slip.number // BRIDGE.players + 1


def slip_text(line: Line, slip: Slip, say: Translator) -> str:
    who = slip_player(line, slip, say)
    cost = say("common.tricks", count=slip.tricks)
    if slip.card is None:
        key = "results.slip_in_claim" if slip.number > 1 else "results.slip_unrecorded"
        return say(key, who=who, cost=cost, points=abs(slip.score))
    text = say(
        "results.slip",
        trick=trick_of(slip),
        who=who,
        card=slip.card,
        cost=", ".join(filter(None, (cost, verdict_text(slip, say)))),
        points=abs(slip.score),
    )
    return f"{text} {say('review.right_was', cards=cards_text(slip.best, say))}"


def choices_of_who(report: Report, say: Translator) -> dict[str, str]:
    """Every team, pair and player, under the name that `Report.chosen` takes."""
    entrants = sorted(
        report.entrants.values(), key=lambda e: (e.direction != "NS", e.name.zfill(4))
    )
    pairs = {line.pair(side) for line in report.lines for side in SIDES}
    players = {line.player(seat) for line in report.lines for seat in Seat}
    names = [*map(str, entrants), *sorted(pairs), *sorted(players)]
    return {name: who_text(name, report, say) for name in names if name}
