"""The auction, the play and the trick table as rows of text, the first of them the heading."""

from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.game import Auction, Call, Card, Contract, Problem, Seat, Strain
from tui_bridge.game.cards import TEN
from tui_bridge.game.notation import PBN, Notation
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import one_line

Grid = list[list[str]]
_MOST_PAR_LINES = 4


def auction_grid(auction: Auction | None, say: Translator) -> tuple[Grid, list[str]]:
    """The calls in columns from West, and the explanations that they point to."""
    if not auction or not auction.calls:
        return [], []
    cells, notes = [""] * ((auction.first - Seat.WEST) % 4), list[str]()
    for call in auction.calls:
        cell = _call(call, say) + "!" * call.note.alert
        if text := one_line(call.note.text):
            notes.append(f"({len(notes) + 1}) {text}")
            cell += f" ({len(notes)})"
        cells.append(cell)
    cells += [""] * (-len(cells) % 4)
    heading = [say(f"seat.name.{Seat.WEST.turned(n)}") for n in range(4)]
    return [heading, *(cells[n : n + 4] for n in range(0, len(cells), 4))], notes


def _call(call: Call, say: Translator) -> str:
    if call.is_bid:
        return say("publish.contract", contract=Contract(call.level, call.strain))
    return say("common.pass") if call.is_pass else str(call)


def table_grid(table: TrickTable, say: Translator) -> Grid:
    """A row for each declarer; where the leader is free, a column, as the cells are wider."""
    deal = table.deal
    strains = list(Notation.of(say).strains(deal.game))
    if not deal.absent:  # Bridge's tables run from the highest bid down, and preferans's upward.
        strains.sort(key=lambda strain: strain is not Strain.NO_TRUMP)
    rows = [["", *(say(f"strain.short.{strain}") for strain in strains)]]
    if not deal.game.needs_declarer:
        seats = sorted(deal.seats, key=lambda seat: not seat.is_north_south)
        return rows + [_row(table, seat, strains, (seat.left,), say) for seat in seats]
    rows += [_row(table, seat, strains, deal.seats, say) for seat in deal.seats]
    return [list(column) for column in zip(*rows, strict=True)]


def _row(
    table: TrickTable,
    declarer: Seat,
    strains: list[Strain],
    leaders: tuple[Seat, ...],
    say: Translator,
) -> list[str]:
    row = [say(f"seat.short.{declarer}")]
    for strain in strains:
        counts = [table.get(declarer, strain, leader) for leader in leaders]
        shown = counts[:1] if len(set(counts)) == 1 else counts
        row.append("·".join("?" if count is None else str(count) for count in shown))
    return row


def table_legend(table: TrickTable, problem: Problem, say: Translator) -> list[str]:
    if table.deal.game.needs_declarer:
        leaders = "·".join(say(f"seat.short.{seat}") for seat in table.deal.seats)
        return [say("publish.table_by_leader", leaders=leaders)]
    return [say("publish.table"), *par_lines(table, problem, say)[:_MOST_PAR_LINES]]


def par_lines(table: TrickTable, problem: Problem, say: Translator) -> list[str]:
    """The score, and then each contract that gives it."""
    par = table.par(problem.dealer, problem.vulnerable) if problem.vulnerable else None
    if not par:
        return []
    contracts = [
        f"{say('publish.contract', contract=end.contract)} "
        f"{_seats(end.declarers, say)} {end.result}"
        for end in par.contracts
    ]
    return [say("publish.par", score=par.score), *contracts]


def _seats(seats: tuple[Seat, ...], say: Translator) -> str:
    return "".join(say(f"seat.short.{seat}") for seat in seats)


def play_grid(problem: Problem, say: Translator) -> Grid:
    """A row for each trick, from its leader on. Beside a hidden hand, only the cards so far."""
    cards = problem.play[: problem.played] if problem.hidden else problem.play
    if not cards:
        return []
    players = problem.game.players
    leaders = [problem.opening_leader, *problem.replay(cards).winners]
    rows = [["", say("publish.led_by"), *(say(f"publish.card.{n + 1}") for n in range(players))]]
    for number, first in enumerate(range(0, len(cards), players)):
        trick = (card_text(card, Notation.of(say)) for card in cards[first : first + players])
        rows.append([str(number + 1), say(f"seat.short.{leaders[number]}"), *trick])
    return rows


def rank_text(card: Card, notation: Notation = PBN) -> str:
    """Print has room for a 10."""
    return "10" if card.rank == TEN else notation.rank(card)


def card_text(card: Card, notation: Notation = PBN) -> str:
    return card.suit.symbol + rank_text(card, notation)
