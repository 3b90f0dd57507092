"""What the score sheet shows: each player's figures, the deals, and the line being typed."""

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from tui_bridge.formats.sheets.line_reader import LONGEST_LINE
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.publish.score_sheet import wording
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import TextInput, plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_WIDEST_CAPTION, _GAP = 18, 2
_WIDTH_FOR_WRITINGS = 120


class _Deals(Rows, can_focus=False):
    """The keys belong to the entry line, so this list has none."""


class _Figures(StudioMixin, Widget):
    """A column for each player, with as many of the running totals as there is room for."""

    sheet: ScoreSheet | None = None

    def render(self) -> Table | Text:
        if not (sheet := self.sheet):
            return Text()
        tr, style = self.tr, self.painter.style
        against = [tr("sheet.whists_against", name=name) for name in sheet.names]
        captions = ["", tr("sheet.mountain"), tr("sheet.pool"), *against, tr("sheet.result")]
        caption_width = min(max(map(len, captions)), _WIDEST_CAPTION)
        room = max((self.size.width - caption_width) // len(sheet.names) - _GAP, 1)
        columns = [[plain(caption, style("muted")) for caption in captions]]
        for player, score in enumerate(sheet.scores):
            own = wording.writings(sheet, player)
            cells = [self._in_a_row(each, room) for each in (own.mountain, own.pool, *own.whists)]
            cells[2 + player] = plain("-", style("muted"))
            name = plain(f"{player + 1} ", style("muted")) + plain(sheet.names[player], "bold")
            result = plain(wording.signed(score), style("bad" if score < 0 else "good"))
            columns.append([name, *cells, result])
        table = Table.grid()
        table.add_column(width=caption_width, no_wrap=True)
        for _ in sheet.names:
            table.add_column(width=room + _GAP, justify="right", no_wrap=True)
        for row in zip(*columns, strict=True):
            table.add_row(*row)
        return table

    def _in_a_row(self, totals: list[str], room: int) -> Text:
        last, earlier = "".join(totals[-1:]), ""
        for total in reversed(totals[:-1]):
            if len(f"…{total}. {earlier}{last}") > room:
                earlier = f"…{earlier}"
                break
            earlier = f"{total}. {earlier}"
        return plain(earlier, self.painter.style("muted")) + plain(last, "bold")


class SheetPanel(StudioMixin, Vertical):
    DEFAULT_CSS = """
    SheetPanel #figures { padding: 0 1; }
    SheetPanel #deals { height: 1fr; }
    SheetPanel #preview { height: 3; padding: 0 1; }
    SheetPanel #prompt { width: auto; }
    SheetPanel Input { width: 1fr; margin: 0 1; }
    SheetPanel .line { height: 1; padding-left: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._texts: list[tuple[str, str]] = []
        self._figures, self._deals = _Figures(id="figures", classes="box"), _Deals(self._deal)
        self._box = Vertical(self._deals, id="deals", classes="box")
        self._prompt, self.preview = Static(id="prompt"), Static(id="preview")
        self.entry = TextInput(max_length=2 * LONGEST_LINE)

    def compose(self) -> ComposeResult:
        yield self._figures
        yield self._box
        yield Horizontal(self._prompt, self.entry, classes="line")
        yield self.preview

    def show(self, sheet: ScoreSheet, cursor: int) -> None:
        """The cursor is on a deal, or on the line after the last."""
        tr = self.tr
        self._figures.sheet = sheet
        self._figures.styles.height = len(sheet.names) + 6
        self._figures.border_title = plain(wording.terms(sheet, tr))
        self._figures.refresh()
        self._texts = [*wording.deal_list(sheet, tr), ("", "")]
        self._deals.show(len(self._texts), cursor)
        self._box.border_title = plain(tr("sheet.deals"))
        self._box.border_subtitle = plain(self._next_deal(sheet))
        key = "sheet.prompt" if cursor == len(sheet.rows) else "sheet.correcting"
        self._prompt.update(plain(tr(key, number=cursor + 1), "bold"))

    def _deal(self, row: int) -> Text:
        deal, written = self._texts[row]
        muted = self.painter.style("muted")
        text = plain(f"{row + 1:>3} ", muted) + self.painter.prose(deal)
        if self.size.width >= _WIDTH_FOR_WRITINGS:
            text.pad_right(max(self.size.width // 2 - text.cell_len, _GAP))
            text += plain(written, muted)
        return text

    def _next_deal(self, sheet: ScoreSheet) -> str:
        tr, rules, (_, run, dealer) = self.tr, sheet.rules, sheet.standings[-1]
        parts = [tr("sheet.deals_next", name=sheet.names[dealer])]
        if run and not rules.tariff.all_pass_whists:
            parts.append(tr("sheet.all_pass_price", price=rules.all_pass_trick(run)))
        if rules.lowest_level(run) > rules.lowest_level():
            parts.append(tr("sheet.lowest_bid", level=rules.lowest_level(run)))
        return " · ".join(parts)
