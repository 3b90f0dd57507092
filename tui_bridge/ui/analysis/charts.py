"""The histogram and the table of expected scores, as drawn on the screen."""

from collections.abc import Iterator, Sequence

from rich.console import Console, ConsoleOptions
from rich.text import Text

from tui_bridge.analysis.expectation import Expectation, best_of
from tui_bridge.analysis.histogram import Estimate, Histogram
from tui_bridge.analysis.wording import figure, grouped, percent
from tui_bridge.game.scoring import Stakes
from tui_bridge.settings.language import Language
from tui_bridge.support.text import in_columns
from tui_bridge.ui.appearance.painter import Painter

BEST_MARK = "▶"


class HistogramChart:
    """A bar for each trick count, with its share, and once exact its number of layouts."""

    def __init__(self, histogram: Histogram, painter: Painter, tr: Language) -> None:
        shares = histogram.shares()
        columns = [[percent(share) if share.value else "" for share in shares]]
        if histogram.is_exact:
            columns.insert(0, [grouped(count, tr) if count else "" for count in histogram.counts])
        most = max(share.value for share in shares)
        self._labels = [" ".join(row) for row in in_columns(list(zip(*columns, strict=True)))]
        self._lengths, self._painter = [share.value / most for share in shares], painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        room = max(options.max_width - len(self._labels[0]) - 4, 1)
        for tricks, (length, label) in enumerate(zip(self._lengths, self._labels, strict=True)):
            bar = self._painter.bar(length, room)
            yield Text.assemble(f"{tricks:2} ", bar, " ", label, no_wrap=True)


def scores_table(
    by_doubles: Sequence[Sequence[Expectation]], stakes: Stakes, painter: Painter, tr: Language
) -> Text:
    """A row for each level: every player's score, and declarer's when doubled and redoubled."""
    roles = [tr(f"scoring.short_role.{role}", game=stakes.game) for role in stakes.roles]
    doubles = ["X" * n for n in range(1, len(by_doubles))]
    best, rows = best_of(by_doubles[0]), [["", tr("layouts.makes"), *roles, *doubles]]
    for undoubled, *doubled in zip(*by_doubles, strict=True):
        scores = [*undoubled.scores, *(expectation.score for expectation in doubled)]
        rows.append(
            [
                (BEST_MARK if undoubled is best else " ") + tr.word(undoubled.contract),
                percent(undoubled.chance, _digits(undoubled.chance)),
                *(figure(score, _digits(score), signed=True) for score in scores),
            ]
        )
    return narrow_table(rows, painter)


def narrow_table(rows: Sequence[Sequence[str]], painter: Painter) -> Text:
    """A header, and then rows of a name and figures, one space apart."""
    header, *lines = (painter.prose(" ".join(row)) for row in in_columns(rows, left=1))
    header.stylize(painter.style("muted"))
    for line in lines:
        if line.plain.startswith(BEST_MARK):
            line.stylize_before(painter.style("best"))
    return Text("\n", no_wrap=True).join([header, *lines])


def _digits(estimate: Estimate) -> int:
    """There is no room for decimals beside an error."""
    return 0 if estimate.error else 1
