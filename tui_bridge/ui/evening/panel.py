"""What result entry shows: a page of lines, the running ranking, and the line being typed."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from tui_bridge.analysis.evening.lines import Spot
from tui_bridge.game.event import Entrant, Scoring
from tui_bridge.game.scoring.ranking import ScoredEvent
from tui_bridge.publish import evening_cards as cards
from tui_bridge.publish.results.wording import contract_text
from tui_bridge.support.errors import Message
from tui_bridge.support.text import in_columns, one_line
from tui_bridge.ui.evening.cursor import Cursor, Line, Page
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import Paragraph, TextInput, plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_SIDE_WIDTH, _CONTRACT_WIDTH, _SCORE_WIDTH = 7, 10, 4


class _Lines(Rows, can_focus=False):
    """The keys belong to the entry line, so this list has none."""

    def render(self) -> Text:
        """A page that is first shown before it has a height must not stay scrolled."""
        self._top = max(0, min(self._top, self.count - self.size.height))
        return super().render()


class EntryPanel(StudioMixin, Vertical):
    DEFAULT_CSS = """
    EntryPanel #page { width: 2fr; max-width: 70; }
    EntryPanel #ranking { width: 1fr; height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    EntryPanel #prompt { width: auto; max-width: 65%; text-wrap: nowrap; text-overflow: ellipsis; }
    EntryPanel Input { width: 1fr; margin: 0 1; }
    EntryPanel .line { height: 1; padding-left: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._texts: list[Text] = []
        self._lines, self._header = _Lines(lambda row: self._texts[row]), Static(classes="line")
        self._page = Vertical(self._header, self._lines, id="page", classes="box")
        self._ranking, self._prompt = Static(id="ranking", classes="box"), Static(id="prompt")
        self._missing, self._doubt = Static(classes="line"), Paragraph(classes="padded warning")
        self.entry = TextInput(max_length=200)

    def compose(self) -> ComposeResult:
        yield Horizontal(self._page, self._ranking, classes="columns")
        yield self._doubt
        yield self._missing
        yield Horizontal(self._prompt, self.entry, classes="line")

    def show(self, scored: ScoredEvent, cursor: Cursor, doubts: dict[Line, Message]) -> None:
        page, tr = cursor.page, self.tr
        self._page.border_title = plain(self._title(scored, page))
        self._show_lines(scored, page, doubts)
        self._lines.show(len(page.lines), page.lines.index(cursor.line))
        self._ranking.border_title = plain(tr(f"results.scoring.{scored.scoring}"))
        self._ranking.update(plain("\n".join(self._standings(scored))))
        doubt = doubts.get(cursor.line)
        self._doubt.show(*([self.painter.prose(f"! {tr.tell(doubt)}")] if doubt else []))
        progress = [cards.missing_text(scored, tr) or tr("evening.complete")]
        if doubts:
            key = self.studio.key_of("evening.next_doubt")
            progress.insert(0, tr("evening.doubts", count=len(doubts), key=key))
        self._missing.update(plain(" · ".join(progress), self.painter.style("muted")))
        self._prompt.update(plain(f"{self._asking(scored, cursor.line)}:", "bold"))
        is_name = isinstance(cursor.line, Entrant)
        self.entry.placeholder = tr("evening.hint.name" if is_name else "evening.hint.result")

    def _title(self, scored: ScoredEvent, page: Page) -> str:
        first = page.lines[0]
        if page.kind == "board" and isinstance(first, Spot):
            terms = cards.board_terms(scored.event.boards[first.board], self.tr)
            return f"{self.tr('common.board', number=page.number)} · {terms}"
        if page.kind == "room":
            return self.tr("evening.column.open" if page.number == 1 else "evening.column.closed")
        return self.tr(f"evening.page.{page.kind}", number=page.number or "")

    def _show_lines(self, scored: ScoredEvent, page: Page, doubts: dict[Line, Message]) -> None:
        if page.kind == "names":
            columns, left = ["pair", "players"], 2
        else:
            unit = "matchpoints" if scored.scoring is Scoring.MATCHPOINTS else "imps"
            first = "round" if page.kind == "board" else "board"
            columns, left = [first, "ns", "ew", "contract", "ns_plus", "ew_plus", unit], 4
        rows = [[self.tr(f"evening.column.{column}") for column in columns]]
        rows += [self._cells(scored, page, line) for line in page.lines]
        if scored.event.teams and page.kind == "board":
            rows, left = [row[1:] for row in rows], left - 1
        gap = " " if scored.event.teams else "  "
        header, *texts = (gap.join(row) for row in in_columns(rows, left))
        self._header.update(plain(f" {header}", "bold"))
        self._texts = [
            plain("!" if line in doubts else " ", self.painter.style("warning"))
            + self.painter.prose(text)
            for line, text in zip(page.lines, texts, strict=True)
        ]

    def _cells(self, scored: ScoredEvent, page: Page, line: Line) -> list[str]:
        if isinstance(line, Entrant):
            return [line.name, one_line(scored.event.players(line))]
        board = scored.boards[line.board]
        own = board.results[line.line]
        result = own.result
        played = contract_text(result, self.tr) if result.is_entered else "·"
        return [
            str((result.round or "") if page.kind == "board" else board.board.number),
            *(one_line(side)[:_SIDE_WIDTH] for side in (result.ns, result.ew)),
            played.ljust(_CONTRACT_WIDTH),
            *(score.rjust(_SCORE_WIDTH) for score in cards.plus_columns(own)),
            cards.points_columns(own, scored)[0].rjust(_SCORE_WIDTH),
        ]

    def _standings(self, scored: ScoredEvent) -> list[str]:
        if scored.event.teams:
            return cards.match_totals(scored)
        lines = []
        for direction, standings in scored.rankings.items():
            lines += [self.tr(f"seat.side.{direction[0]}")] if direction else []
            rows = [[cards.rank_text(s), cards.merit_text(s), s.entrant.name] for s in standings]
            for row, standing in zip(in_columns(rows, 1), standings, strict=True):
                lines.append(" ".join([*row, one_line(standing.players)]))
        return lines

    def _asking(self, scored: ScoredEvent, line: Line) -> str:
        if isinstance(line, Entrant):
            return self.tr("movement.card.pair_number", pair=one_line(line.name))
        board = scored.event.boards[line.board]
        result = board.results[line.line]
        sides = {"ns": one_line(result.ns), "ew": one_line(result.ew)}
        return self.tr("evening.prompt", board=board.number, **sides)
