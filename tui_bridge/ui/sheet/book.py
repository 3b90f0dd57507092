"""The score sheet being kept. It stays here while its screen is closed."""

from tui_bridge.formats.sheets.sheet_file import read_sheet, sheet_text
from tui_bridge.game.scoring.house_rules import USUAL_RULES
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.ui.recovery.followed import FollowedDocument
from tui_bridge.ui.studio import Studio


class SheetBook(FollowedDocument[ScoreSheet]):
    SLOT = "sheet"

    def to_text(self, value: ScoreSheet) -> str:
        return sheet_text(value)

    def from_text(self, text: str) -> ScoreSheet | None:
        sheet, faults = read_sheet(text, rules=self.value.rules if self.value else USUAL_RULES)
        return None if faults else sheet

    def is_unfinished(self, value: ScoreSheet) -> bool:
        return value.pool_to_play != 0

    def may_rewrite(self, value: ScoreSheet, content: bytes) -> bool:
        """All that is read without a fault is written back, comments too."""
        return True


def book_of(app: Studio) -> SheetBook:
    def recovered() -> SheetBook:
        book = SheetBook(app.warn)
        app.at_exit.append(book.autosaver.finish)
        book.recover()
        return book

    return app.kept(SheetBook, recovered)
