"""The histogram and the table of expected scores, as drawn on the screen."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from tui_bridge.analysis.expectation import Expectation, best_of
from tui_bridge.analysis.histogram import Estimate, Histogram
from tui_bridge.analysis.wording import figure, grouped, percent
from tui_bridge.game.scoring import Stakes
from tui_bridge.settings.language import Language
from tui_bridge.ui.look import Look
from tui_bridge.ui.widgets import plain

BEST_MARK = "▶"


def histogram_chart(histogram: Histogram, width: int, look: Look, tr: Language) -> Text:
    """A bar for each trick count, with its share, and once exact its number of layouts."""
    shares = histogram.shares()
    columns = [[percent(share) if share.value else "" for share in shares]]
    if histogram.is_exact:
        columns.insert(0, [grouped(count, tr) if count else "" for count in histogram.counts])
    aligned = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    labels = [" ".join(cells) for cells in zip(*aligned, strict=True)]
    most, room = max(share.value for share in shares), max(width - len(labels[0]) - 4, 1)
    return Text("\n", no_wrap=True).join(
        Text.assemble(f"{tricks:2} ", look.bar(share.value / most, room), " ", label)
        for tricks, (share, label) in enumerate(zip(shares, labels, strict=True))
    )


def scores_table(
    by_doubles: Sequence[Sequence[Expectation]], stakes: Stakes, look: Look, tr: Language
) -> Table:
    """A row for each level: every player's score, and declarer's when doubled and redoubled."""
    roles = [tr(f"scoring.short_role.{role}") for role in stakes.roles]
    doubles = ["X" * n for n in range(1, len(by_doubles))]
    table = narrow_table(["", tr("layouts.makes"), *roles, *doubles], look)
    best = best_of(by_doubles[0])
    for undoubled, *doubled in zip(*by_doubles, strict=True):
        scores = [*undoubled.scores, *(expectation.score for expectation in doubled)]
        table.add_row(
            Text(BEST_MARK if undoubled is best else " ") + look.contract(undoubled.contract),
            percent(undoubled.chance, _digits(undoubled.chance)),
            *(figure(score, _digits(score), signed=True) for score in scores),
            style=look.style("best") if undoubled is best else None,
        )
    return table


def narrow_table(header: Sequence[str], look: Look) -> Table:
    """A name and then figures, one space apart."""
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style=look.style("muted"))
    for number, title in enumerate(header):
        table.add_column(plain(title), justify="right" if number else "left", no_wrap=True)
    return table


def _digits(estimate: Estimate) -> int:
    """There is no room for decimals beside an error."""
    return 0 if estimate.error else 1
