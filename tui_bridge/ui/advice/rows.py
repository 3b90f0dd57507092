"""The lines of the advice screen's two lists."""

from rich.text import Text

from tui_bridge.analysis.advice import wording
from tui_bridge.analysis.advice.catch import discard_in, is_about_a_catch
from tui_bridge.analysis.advice.question import as_shown, turned_for_misere
from tui_bridge.analysis.advice.result import Advice
from tui_bridge.game import Card, Hand, Seat
from tui_bridge.settings.language import Language
from tui_bridge.ui.appearance.painter import Painter

_CARD_WIDTH, _FIGURE_WIDTH, _RESULT_WIDTH = 10, 11, 10


def card_heading(advice: Advice, tr: Language) -> str:
    first, *others = wording.columns(advice, tr)
    return f"  {first:<{_CARD_WIDTH}}" + "".join(name.rjust(_FIGURE_WIDTH) for name in others)


def card_lines(advice: Advice, painter: Painter) -> dict[Card, Text]:
    """A line for each sequence, under the card of it that would be played."""
    lines, ranking = {}, advice.ranking
    for cards, figures in wording.card_rows(advice):
        is_best = not advice.shortfall(cards[0])
        name = painter.prose(cards[0].suit.symbol + painter.notation.ranks(cards))
        name.truncate(_CARD_WIDTH, overflow="ellipsis", pad=True)
        numbers = "".join(figure.rjust(_FIGURE_WIDTH) for figure in figures)
        style = painter.style("best") if is_best else ""
        mark = ("* " if is_best else "  ", style)
        lines[min(cards, key=ranking.index)] = Text.assemble(mark, name, (numbers, style))
    return lines


def layout_heading(advice: Advice, tr: Language) -> str:
    names = [tr.word(seat).ljust(_hand_width(advice)) for seat in _seats(advice)]
    names += [tr("discard.cards")] * bool(discard_in(advice, 0))
    return " " * _RESULT_WIDTH + tr("advice.column.weight").rjust(6) + "  " + "".join(names)


def layout_lines(advice: Advice, card: Card, painter: Painter, tr: Language) -> dict[int, Text]:
    """A line for each layout, under its place in the sample; the worst come first."""
    sample, verdict = advice.sample, advice.verdicts[card]
    seats, total = _seats(advice), sum(sample.weights)

    def line(index: int) -> Text:
        result, is_guess = (
            verdict.planned[index],
            verdict.planned[index] < verdict.open_cards[index],
        )
        if advice.question.target is None:
            tricks = as_shown(advice.view, turned_for_misere(advice.view, result))
            word = tr("common.tricks", count=int(tricks))
            style = "warning" if is_guess else "good"
        else:
            kind = "wins" if result else "misguess" if is_guess else "loses"
            word = tr(f"advice.{'catch' if is_about_a_catch(advice) else 'layout'}.{kind}")
            style = {"wins": "good", "misguess": "warning", "loses": "bad"}[kind]
        hands = [
            *(sample.positions[index].hands[seat] for seat in seats),
            discard_in(advice, index),
        ]
        cards = "".join(_compact(hand, painter).ljust(_hand_width(advice)) for hand in hands)
        rest = painter.prose(f"{sample.weights[index] / total:6.1%}  {cards}".rstrip())
        return Text.assemble((word.ljust(_RESULT_WIDTH), painter.style(style)), rest)

    def rank(index: int) -> tuple[int, ...]:
        return verdict.planned[index], -verdict.open_cards[index], -sample.weights[index]

    return {index: line(index) for index in sorted(range(len(sample.positions)), key=rank)}


def _seats(advice: Advice) -> list[Seat]:
    """From left to right, as on the table."""
    return sorted(advice.view.unseen_seats, key=lambda seat: "WNSE".index(str(seat)))


def _hand_width(advice: Advice) -> int:
    return 21 if len(_seats(advice)) > 2 else 24


def _compact(hand: Hand, painter: Painter) -> str:
    holdings = {suit: painter.holding_cards(hand, suit) for suit in painter.suits}
    return " ".join(
        s.symbol + painter.notation.ranks(cards) for s, cards in holdings.items() if cards
    )
