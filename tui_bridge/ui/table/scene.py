"""All that a picture of the table shows, and the parts that both kinds of picture share."""

from dataclasses import dataclass, field

from rich.style import Style
from rich.text import Text

from tui_bridge.analysis.all_pass import tricks_by_seat
from tui_bridge.game import Card, Hand, Position, Problem, Seat, Turn
from tui_bridge.settings.language import Language
from tui_bridge.ui.appearance.painter import UNSEEN, Painter
from tui_bridge.ui.table.values import Shown, tricks_won_by
from tui_bridge.ui.widgets.canvas import Canvas

TOP, RIGHT, BOTTOM, LEFT = PLACES = range(4)
BEST_MARK = "*"
BOLD = Style(bold=True)
CORNER_WIDTH = 15
_POINTERS = "▲▶▼◀"


@dataclass(frozen=True)
class Scene:
    painter: Painter
    tr: Language
    problem: Problem
    position: Position | None = None
    hidden: frozenset[Seat] = frozenset()
    values: dict[Card, Shown] = field(default_factory=dict)
    has_value_rows: bool = False
    """The text table lists the legal cards at its foot, even before their values come."""
    cursor: Card | None = None
    turns: int = 0
    record: str = ""
    """What is said of a recorded play that goes on from here."""

    def seat_at(self, place: int) -> Seat:
        return Seat.NORTH.turned(place - self.turns)

    def place_of(self, seat: Seat) -> int:
        return (seat + self.turns) % 4

    def hand(self, seat: Seat) -> Hand | None:
        """None if it is unknown or hidden."""
        if seat in self.hidden:
            return None
        return self.position.hands[seat] if self.position else self.problem.deal.hands[seat]

    @property
    def to_play(self) -> Seat | None:
        return self.position.to_play if self.position and not self.position.is_over else None

    @property
    def trick(self) -> tuple[Turn, ...]:
        position = self.position
        return self.with_talon(len(position.tricks), position.trick) if position else ()

    def with_talon(self, number: int, turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
        """A talon card that sets a trick's suit lies in front of the empty seat."""
        card, absent = (
            self.position and self.position.talon_leads.card(number),
            self.problem.deal.absent,
        )
        return (Turn(absent, card), *turns) if card and absent else turns

    def playable(self, seat: Seat) -> Hand:
        return self.position.legal_cards() if self.position and seat is self.to_play else Hand()

    def pointer(self, seat: Seat) -> Text:
        return Text.assemble((_POINTERS[self.place_of(seat)], self.painter.style("heading")))

    def name(self, seat: Seat) -> Text:
        """With the points as dealt in bridge, and a mark on the seat to play."""
        painter, is_to_play = self.painter, seat is self.to_play
        name = Text.assemble((self.tr.word(seat), painter.style("heading") if is_to_play else BOLD))
        if self.hand(seat) is not None and self.problem.game.counts_points:
            name.append(f" {self.problem.deal[seat].hcp}", painter.style("muted"))
        if is_to_play:
            name.append(" ◀", painter.style("heading"))
        return name

    def value_style(self, card: Card) -> Style:
        """Never dim, as a value is there to be read."""
        lesser = self.painter.style("muted") + Style(dim=False)
        return self.painter.style("best") if self.is_best(card) else lesser

    def is_best(self, card: Card) -> bool:
        return card in self.values and self.values[card].is_best


def side_names(position: Position, tr: Language) -> tuple[str, str]:
    """Of the counted side and of the other."""
    counted = position.objective.counted
    if len(counted) == 1:
        others = "play.catchers" if position.objective.avoids_tricks else "play.defence"
        return tr.word(counted[0]), tr(others)
    return tr.word(counted[0], "side"), tr.word(counted[0].left, "side")


def _scores(position: Position, tr: Language) -> list[tuple[str, int]]:
    if position.is_all_pass:
        return [(tr.word(seat), position.tricks_taken(seat)) for seat in position.deal.seats]
    ours, theirs = side_names(position, tr)
    return [(ours, tricks_won_by(position, True)), (theirs, tricks_won_by(position, False))]


def talon_block(scene: Scene) -> Canvas:
    """It stands at the empty seat. While a hand is hidden, so is the card not yet turned."""
    block, position, painter = Canvas(), scene.position, scene.painter
    if position and (talon := position.talon_leads):
        block.put(0, 0, scene.tr("all_pass.talon"), BOLD)
        turned = talon.turned_by(len(position.tricks)) if scene.hidden else talon
        cards = [painter.card(card) for card in turned.cards]
        cards += [Text(UNSEEN, painter.style("muted"))] * (len(talon.cards) - len(cards))
        block.put(0, 1, Text(" ").join(cards))
        if talon.can_win and (dealer := position.deal.absent):
            won = scene.tr("all_pass.taken", shares=tricks_by_seat(position)[dealer])
            block.put(0, 2, won, painter.style("muted"))
    return block


def score_corner(scene: Scene) -> Canvas:
    corner, muted = Canvas(), scene.painter.style("muted")
    if position := scene.position:
        corner.put(0, 0, scene.tr("play.tricks"), muted)
        scores = _scores(position, scene.tr)
        width = min(max(len(name) for name, _ in scores), CORNER_WIDTH - 3)
        for row, (name, tricks) in enumerate(scores):
            corner.put(0, 1 + row, name[:width])
            corner.put(width + 1, 1 + row, f"{tricks:>2}", BOLD)
    if scene.problem.dealer:
        corner.put(0, corner.height, scene.tr("play.dealer", seat=scene.problem.dealer), muted)
    return corner


def record_corner(scene: Scene) -> Canvas:
    corner = Canvas()
    corner.put(0, 0, scene.painter.prose(scene.record), scene.painter.style("accent"))
    return corner


def last_trick_corner(scene: Scene) -> Canvas:
    """The winning card is starred."""
    corner = Canvas()
    if scene.position and scene.position.tricks:
        trick = scene.position.tricks[-1]
        corner.put(0, 0, scene.tr("play.last_trick")[:CORNER_WIDTH], scene.painter.style("muted"))
        for seat, card in scene.with_talon(len(scene.position.tricks) - 1, trick.turns):
            x, y = ((3, 1), (6, 2), (3, 3), (0, 2))[scene.place_of(seat)]
            is_winner = seat is trick.winner
            end = corner.put(x, y, scene.painter.card(card), BOLD if is_winner else Style())
            corner.put(end, y, BEST_MARK if is_winner else "", scene.painter.style("accent"))
        corner.height = 4
    return corner
