"""The order in which a player who wants no tricks thinks of the cards."""

from tui_bridge.game import Card, Hand
from tui_bridge.game.position import PlayState


def in_order_of_habit(state: PlayState) -> list[Card]:
    """A card of each sequence. Lead low; otherwise duck, and be rid of what is highest."""
    live, led = Hand(state.live_bits), state.led_suit
    if not led:
        return sorted((equals[-1] for equals in state.sequences()), key=lambda c: height(c, live))
    best = max((card for _, card in state.trick if card.suit is led), default=0)
    cards = (equals[0] for equals in state.sequences())
    return sorted(cards, key=lambda c: (c.suit is led and c < best, height(c, live)), reverse=True)


def height(card: Card, live: Hand) -> int:
    """By the live cards under it, and then by suit. It is also the card's bit in the kernel."""
    return 4 * (live.suit(card.suit).bits & ((1 << card) - 1)).bit_count() + card.suit
