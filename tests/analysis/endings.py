"""Small random positions, and their layouts found the slow way."""

import random
from itertools import combinations

from tests.minimax import random_ending
from tui_bridge.game import BRIDGE, PREFERANS, Hand, Position
from tui_bridge.support.errors import IllegalError

GAMES = [BRIDGE, PREFERANS]


def random_position(game, seed, size=4, played=None):
    """Any strain, declarer and leader, after a few random cards."""
    chance = random.Random(seed)
    played = chance.randrange(2 * game.players) if played is None else played
    return random_ending(chance, game, size, played)


def replayed_layouts(position, first, second, pinned=None):
    """Each division of the two hands in which the same seats can legally play the same cards."""
    both, own = position.deal[first] | position.deal[second], position.deal[first]
    staying = Hand.of(position.played) | (pinned or Hand())
    for cards in combinations(both, len(own)):
        hand = Hand.of(cards)
        if hand & staying != own & staying:
            continue
        deal = position.deal.with_hand(first, hand).with_hand(second, both - hand)
        start = Position.start(deal, position.strain, position.opening_leader, position.declarer)
        try:
            yield start.play_all(position.played)
        except IllegalError:
            continue
