"""The trick table, with the makeable contracts and par."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.coordinate import Coordinate
from textual.widgets import DataTable, Static

from tui_bridge.analysis.expectation import declarer_of
from tui_bridge.analysis.tables.trick_table import Cell, TrickTable, deals_to_solve, leaders
from tui_bridge.analysis.wording import best_lines, par_lines, table_rows
from tui_bridge.game import MISERE, Deal, Problem, Strain
from tui_bridge.support.stop import Stop
from tui_bridge.ui.analysis.base import AnalysisScreen, revealed_problem
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table import captions
from tui_bridge.ui.widgets.fields import plain

if TYPE_CHECKING:
    from tui_bridge.compute.runner import Runner

Tables = dict[Deal, TrickTable]
_CELL_WIDTH = 8


def open_tricks(app: Studio) -> None:
    app.push_screen(TricksScreen(revealed_problem(app)))


class TricksScreen(AnalysisScreen[Tables]):
    KEY_GROUP = "tricks"
    TITLE_KEY = "tricks.title"
    JOB = "analysis.tricks"
    DEFAULT_CSS = "TricksScreen DataTable { height: auto; margin: 1 0; }"

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self._problem = problem
        # The deal on show comes first. Once all is played, only the whole deal has a table.
        self._deals = [deal for deal in deals_to_solve(problem, always_whole=True) if deal.size]
        self._rows = table_rows(self._table)
        self._strains = self.painter.notation.strains(problem.game)
        self._caption, self._summary = Static(classes="padded"), Static(classes="padded")
        self._grid: DataTable[Text] = DataTable(cursor_foreground_priority="renderable")

    @property
    def _table(self) -> TrickTable:
        return self._table_of(self._deals[0])

    @property
    def _cell(self) -> Cell:
        row, column = self._grid.cursor_coordinate
        declarer, leader = self._rows[row]
        return Cell(declarer, self._strains[column], leader)

    @property
    def _leader_is_a_choice(self) -> bool:
        return len(leaders(self._problem.deal, self._rows[0][0])) > 1

    def compose_body(self) -> ComposeResult:
        yield from (self._caption, self._grid, self._summary)

    def on_mount(self) -> None:
        self.set_heading(captions.name(self.studio))
        for strain in self._strains:
            self._grid.add_column(Text(" ") + self.painter.strain(strain), width=_CELL_WIDTH)
        for declarer, leader in self._rows:
            label = self.tr.word(declarer)
            if self._leader_is_a_choice:
                label = self.tr("tricks.row", declarer=declarer, leader=leader)
            self._grid.add_row(*(Text() for _ in self._strains), label=plain(label))
        self._point_at_contract()
        self.start()

    def work(self, runner: "Runner", stop: Stop) -> Iterator[Tables]:
        from tui_bridge.analysis.tables.solving import fill_table

        tables = self.latest or {}
        for deal in [deal for deal in self._deals if not self._table_of(deal).is_complete]:
            for table in fill_table(deal, runner, stop):
                tables = tables | {deal: table}
                yield tables

    def draw(self) -> None:
        table, problem = self._table, self._problem
        if table.deal != problem.deal:
            self._caption.update(plain(self.tr("tricks.left", count=table.deal.size)))
        else:
            key = "tricks.whole" if table.has_contracts else "tricks.ending"
            self._caption.update(plain(self.tr(key, game=problem.game)))
        for row, (declarer, leader) in enumerate(self._rows):
            for column, strain in enumerate(self._strains):
                text = self._cell_text(Cell(declarer, strain, leader))
                self._grid.update_cell_at(Coordinate(row, column), text)
        self._draw_summary()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action == "switch_cards":
            return len(self._deals) > 1
        return super().check_action(action, parameters)

    def action_switch_cards(self) -> None:
        self._deals = self._deals[::-1]
        self.redraw()

    @on(DataTable.CellSelected)
    def action_set_up(self) -> None:
        """The cards left go on the table as an ending, so that the cell's number holds there."""
        table, (declarer, strain, leader) = self._table, self._cell
        contract = MISERE if strain is Strain.MISERE else table.makeable(*self._cell)
        if table.deal == self._problem.deal:
            self.session.set_contract(strain, declarer, leader, contract)
        else:
            ending = Problem(table.deal, strain=strain, declarer=declarer, leader=leader)
            self.session.set_up(ending)
        self.dismiss(None)

    def _table_of(self, deal: Deal) -> TrickTable:
        return (self.latest or {}).get(deal, TrickTable(deal))

    def _point_at_contract(self) -> None:
        position = self.session.position
        if position and (seats := (declarer_of(position), position.opening_leader)) in self._rows:
            column = self._strains.index(position.strain)
            self._grid.move_cursor(row=self._rows.index(seats), column=column)

    def _cell_text(self, cell: Cell) -> Text:
        tricks, contract = self._table.get(*cell), self._table.makeable(*cell)
        if tricks is None:
            return plain(" ·", self.painter.style("muted"))
        if contract is None:
            return plain(f"{tricks:2}")
        name = self.painter.contract(contract) if contract.level else plain("✓")
        return Text.assemble((f"{tricks:2}", self.painter.style("best")), "  ", name)

    @on(DataTable.CellHighlighted)
    def _draw_summary(self) -> None:
        problem, leader = self._problem, self._cell.leader
        whole = self._table_of(problem.deal)
        lines = best_lines(whole, problem, self.tr, leader)
        if par := whole.par(problem.dealer, problem.vulnerable):
            lines += ["", *par_lines(par, problem, self.tr)]
        if lines and self._table.deal != problem.deal:
            lines.insert(0, self.tr("tricks.before_play"))
        self._summary.update(self.painter.prose("\n".join(lines)))
