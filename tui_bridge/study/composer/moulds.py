"""Head starts for the themes that chance seldom deals. A mould proves nothing by itself."""

from tui_bridge.game import BRIDGE, SUITS, Card, Hand, Strain
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.composer.order import Order
from tui_bridge.study.kinds import Kind

# South, West, North and East. The first suit stands for trumps, and the others for any suits.
_MOULDS = {
    "trump-coup": [
        "AQ7... ... ... K8...",
        "AQ87... ... ... K9...",
        "AQT7... ... ... KJ8...",
        "AKT7... ... ... J98...",
    ],
    "squeeze": [
        "A.7.. .KQ.A. .AJ.K. ...",
        "A.7.K. ... .AJ.. .KQ.A.",
        "A.7.K. .KQ.A. .AJ.. ...",
        "A.K7.K. .QJT.A. .A98.. ...",
        "A.A.Q7. .KQ.KJ. .J7.A. ...",
        "A.AQ.7. .KJ.KQ. ..AJ. ...",
    ],
    "uppercut": ["AKT... J8.7.. .8.. Q...", "AQ... K.7.. .8.. J...", "AJ... Q.7.. .8.. K..."],
}
_LOWEST_RESERVED = 6


def mould(order: Order, strain: Strain, dice: Dice) -> tuple[list[Hand], Hand]:
    """The cards given to each hand from South on, and the pack that the rest come from."""
    game = order.game
    kind = Kind.DEFENCE if order.theme == "uppercut" else Kind.DECLARER
    if game is not BRIDGE or order.kind is not kind or order.theme not in _MOULDS:
        return [Hand()] * game.players, game.pack
    patterns = [[Hand.parse(text) for text in deal.split()] for deal in _MOULDS[order.theme]]
    pattern = dice.pick([hands for hands in patterns if max(map(len, hands)) <= order.cards])
    suits = sorted(dice.shuffled(SUITS), key=lambda suit: suit is not strain.trump)
    given = [Hand.of(Card.of(suits[card.suit], card.rank) for card in hand) for hand in pattern]
    used = {card.suit for hand in given for card in hand}
    free = (card for card in game.pack if card.suit not in used or card.rank < _LOWEST_RESERVED)
    return given, Hand.of(free)
