"""The tables of a report, for the screen, the command and the printed page alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tui_bridge.analysis.results.findings import Phase, Slip
from tui_bridge.analysis.results.players import tallies
from tui_bridge.analysis.results.report import SIDES, Line, Report, sign
from tui_bridge.game import Seat
from tui_bridge.game.event import Scoring
from tui_bridge.game.scoring.ranking import Standing
from tui_bridge.publish.results import wording
from tui_bridge.publish.results.wording import cards_text, figure
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import one_line

_PLAY = (Phase.LEAD, Phase.DECLARER, Phase.DEFENCE)


@dataclass(frozen=True)
class Listing:
    """Its rows are put in words only when asked for, as a screen shows few of them."""

    heading: str
    columns: Sequence[str]
    """Their keys under `results.column` in `lng/`."""
    subjects: Sequence[Line | str]
    """What each row is about: a result, or a name."""
    cells: Callable[[int], Sequence[str]]
    notes: Sequence[str] = ()

    def table(
        self, say: Translator, rows: range | None = None
    ) -> tuple[list[list[str]], list[str]]:
        """The header and the rows, and the keys of their columns. Empty columns are left out."""
        body = [self.cells(row) for row in rows or range(len(self.subjects))]
        kept = [n for n in range(len(self.columns)) if any(cells[n] for cells in body)]
        keys = [self.columns[n] for n in kept]
        header = [say(f"results.column.{key}") for key in keys]
        return [header, *([one_line(cells[n]) for n in kept] for cells in body)], keys


NAME_COLUMNS = frozenset({"ns", "ew", "against", "name", "players", "player", "right"})
"""They may be clipped to fit."""
TEXT_COLUMNS = NAME_COLUMNS | {"contract", "side", "verdict"}
"""They are aligned to the left, and figures to the right."""


def _phases(report: Report) -> list[Phase]:
    """Where no lead is recorded, it cannot be told from the rest of the defence."""
    has_leads = any(line.result.lead is not None for line in report.lines)
    return [phase for phase in Phase if has_leads or phase is not Phase.LEAD]


def boards_listing(
    report: Report, say: Translator, who: str = "", by_cost: bool = False
) -> Listing:
    """The figures are North-South's, or with `who` those of that side."""
    lines, phases = report.chosen(who, by_cost), _phases(report)

    def cells(row: int) -> list[str]:
        line = lines[row]
        side = line.side_of(who) or Seat.NORTH
        names = [wording.entrant_text(entrant, report) for entrant in line.entrants]
        points = wording.points_text(line.points[side] if line.points else None, report)
        shares = (line.share(phase, side) if phase in phases else None for phase in Phase)
        swing = [points, *("·" if s is not None and not round(s, 1) else figure(s) for s in shares)]
        par = figure(line.par.score * sign(side)) if line.par else ""
        # The second room would only repeat the first one's figures.
        if report.is_match and row and lines[row - 1].board is line.board:
            par, swing = "", [""] * len(swing)
        return [
            str(line.board.number),
            *([say(f"seat.side.{side}"), names[1 - side]] if who else names),
            wording.contract_text(line.result, say),
            cards_text([line.result.lead], say),
            "" if line.score is None else figure(line.score * sign(side)),
            par,
            *swing,
        ]

    seated = ("side", "against") if who else ("ns", "ew")
    unit = "matchpoints" if report.scored.average else "imps"
    columns = ("board", *seated, "contract", "card_led", "score", "par", unit, *Phase)
    note = say("results.note.match" if report.is_match else "results.note.boards")
    return Listing(say("results.view.boards"), columns, lines, cells, [note])


def standings_listing(report: Report, say: Translator) -> Listing:
    scored, phases = report.scored, _phases(report)
    standings = [standing for ranking in scored.rankings.values() for standing in ranking]

    def cells(row: int) -> list[str]:
        standing = standings[row]
        entrant, totals = standing.entrant, report.totals(str(standing.entrant))
        return [
            wording.direction_text(entrant, say),
            f"{standing.rank}{'=' * standing.is_tied}",
            entrant.name,
            standing.players,
            str(standing.boards),
            *_standing_points(standing, scored.scoring),
            *(figure(totals.get(phase)) if phase in phases else "" for phase in Phase),
        ]

    unit = "matchpoints" if report.scored.average else "imps"
    columns = ("side", "rank", "name", "players", "boards", unit, "percent", "mean", *Phase)
    names = [str(standing.entrant) for standing in standings]
    return Listing(say("results.view.standings"), columns, names, cells)


def _standing_points(standing: Standing, scoring: Scoring) -> list[str]:
    if standing.percent is not None:
        return [figure(standing.points, signed=False), f"{standing.percent:.2f}", ""]
    if scoring is Scoring.IMPS:
        return [figure(standing.points, signed=False), "", ""]
    return [figure(standing.points), "", f"{standing.merit:+z.2f}"]


def players_listing(report: Report, say: Translator) -> Listing:
    totals, phases = list(tallies(report.lines).items()), _phases(report)
    is_judged = any(tally.errors or tally.bad_luck for _, tally in totals)

    def cells(row: int) -> list[str]:
        name, tally = totals[row]
        by_phase = (tally.tricks[phase] if phase in phases else "" for phase in _PLAY)
        counts = [tally.boards, *by_phase, tally.tricks.total()]
        verdicts = [str(tally.errors), str(tally.bad_luck)] if is_judged else ["", ""]
        return [wording.who_text(name, report, say), *map(str, counts), *verdicts]

    columns = ("name", "boards", *_PLAY, "total", "errors", "bad_luck")
    notes = [say("results.note.players"), *[say("results.note.judged")] * is_judged]
    return Listing(say("results.view.players"), columns, [n for n, _ in totals], cells, notes)


def cards_listing(report: Report, say: Translator, who: str = "") -> Listing:
    slips: list[tuple[Line, Slip]] = [
        (line, slip)
        for line in report.chosen(who)
        for slip in line.slips or ()
        if slip.card is not None and line.side_of(who) in (None, SIDES[slip.player % 2])
    ]

    def cells(row: int) -> list[str]:
        line, slip = slips[row]
        return [
            str(line.board.number),
            wording.entrant_text(line.entrants[slip.player % 2], report),
            wording.contract_text(line.result, say),
            str(wording.trick_of(slip)),
            wording.slip_player(line, slip, say),
            cards_text([slip.card], say),
            cards_text(slip.best, say),
            str(slip.tricks),
            str(abs(slip.score)),
            wording.verdict_text(slip, say),
        ]

    columns = ("board", "name", "contract", "trick", "player", "card", "right")
    columns_of_cost = ("tricks", "cost", "verdict")
    lines = [line for line, _ in slips]
    return Listing(say("results.view.cards"), (*columns, *columns_of_cost), lines, cells)


def aligned(table: Sequence[Sequence[str]], keys: Sequence[str], gap: str = "  ") -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    pads = [str.ljust if key in TEXT_COLUMNS else str.rjust for key in keys]
    padded = (zip(pads, row, widths, strict=True) for row in table)
    return [gap.join(pad(cell, width) for pad, cell, width in row).rstrip() for row in padded]
