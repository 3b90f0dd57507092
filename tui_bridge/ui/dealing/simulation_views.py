"""The two views of the simulation screen: a comparison, and frequency tables."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import DataTable, Static

from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.simulation import wording
from tui_bridge.analysis.simulation.comparison import Comparison, Outcome
from tui_bridge.analysis.simulation.frequencies import Frequencies
from tui_bridge.analysis.wording import percent
from tui_bridge.ui.widgets.fields import plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_CHART_HEIGHT, _CHART_COLUMN = 4, 5
_BAR_WIDTH = 12


class ComparisonView(StudioMixin, Vertical):
    """A row for each option, and below it the tricks of the row under the cursor."""

    DEFAULT_CSS = "ComparisonView DataTable { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__(classes="fill")
        self.result: Comparison | None = None
        self._terms, self._chart = Static(), Static()
        self._table: DataTable[Text] = DataTable(cursor_type="row")

    def compose(self) -> ComposeResult:
        yield from (self._terms, self._table, self._chart)

    def show(self, result: Comparison | None) -> None:
        self.result, table = result, self._table
        row, scrolled = table.cursor_row, table.scroll_y
        table.clear(columns=True)
        self._terms.update(
            self.painter.prose(wording.terms_text(result, self.tr) if result else "")
        )
        if result:
            header, *rows = wording.comparison_rows(result, self.tr)
            table.add_columns(plain(f"  {header[0]}"), *map(_to_the_right, header[1:]))
            for outcome, (name, *figures) in zip(result.listed, rows, strict=True):
                is_best = len(rows) > 1 and outcome is result.best
                mark = plain("* " if is_best else "  ", self.painter.style("best"))
                table.add_row(mark + self.painter.prose(name), *map(_to_the_right, figures))
            table.scroll_y = scrolled
            table.move_cursor(row=row, scroll=False)
        self._draw_chart()

    def rows(self) -> list[list[str]]:
        return wording.comparison_rows(self.result, self.tr) if self.result else []

    def on_data_table_row_highlighted(self) -> None:
        self._draw_chart()

    def _draw_chart(self) -> None:
        outcomes = self.result.listed if self.result else ()
        row = min(self._table.cursor_row, len(outcomes) - 1)
        self._chart.update(self._chart_of(outcomes[row]) if outcomes else "")

    def _chart_of(self, outcome: Outcome) -> Text:
        shares = wording.trick_shares(outcome)
        name = wording.option_text(outcome.option, self.tr)
        lines = [self.painter.prose(self.tr("simulation.histogram", option=name))]
        scale = 2 * _CHART_HEIGHT / max(shares.values())
        halves = [max(round(scale * share), share > 0) for share in shares.values()]
        for level in reversed(range(_CHART_HEIGHT)):
            blocks = (" ▄█"[min(max(height - 2 * level, 0), 2)] * 3 for height in halves)
            lines.append(plain(_spread(blocks), self.painter.style("accent")))
        lines.append(plain(_spread(f"{tricks} " for tricks in shares), "bold"))
        lines.append(plain(_spread(percent(Estimate(share), 0) for share in shares.values())))
        return Text("\n").join(lines)


class FrequencyView(StudioMixin, Vertical):
    """One holder's points and patterns, side by side."""

    DEFAULT_CSS = "FrequencyView .row Static { width: 1fr; }"

    def __init__(self) -> None:
        super().__init__(classes="fill")
        self.result: Frequencies | None = None
        self._place = 0
        self._heading, self._columns = Static(), (Static(), Static())

    def compose(self) -> ComposeResult:
        yield self._heading
        yield VerticalScroll(Horizontal(*self._columns, classes="row"))

    def turn(self, by: int) -> None:
        self._place += by
        self.show(self.result)

    def show(self, result: Frequencies | None) -> None:
        self.result = result
        for part in (self._heading, *self._columns):
            part.update("")
        if not result:
            return
        table = result.tables[self._place % len(result.tables)]
        self._heading.update(plain(wording.frequency_heading(table, self.tr)))
        for n, (name, rows) in enumerate(wording.frequency_rows(table, self.tr).items()):
            width, most = max(len(label) for label, _ in rows), max(s.value for _, s in rows)
            lines = [
                plain(f"{label:>{width}} {percent(share, 2):>12} ")
                + self.painter.bar(share.value / most, _BAR_WIDTH)
                for label, share in rows
            ]
            title = plain(name, self.painter.style("heading"))
            self._columns[n].update(Text("\n").join([title, *lines]))

    def rows(self) -> list[list[str]]:
        return [
            [self.tr.tell(table.holder.title), title, label, percent(share, 2)]
            for table in (self.result.tables if self.result else ())
            for title, rows in wording.frequency_rows(table, self.tr).items()
            for label, share in rows
        ]


def _to_the_right(text: str) -> Text:
    return Text(text, justify="right")


def _spread(cells: Iterable[str]) -> str:
    return "".join(cell.rjust(_CHART_COLUMN) for cell in cells)
