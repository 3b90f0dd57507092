"""What can be read off the cards at a glance, with no search."""

from tui_bridge.game import Card, Hand, Position, Seat, Suit, Turn
from tui_bridge.game.position import winning_turn


def partner_of(position: Position, seat: Seat) -> Seat | None:
    """A preferans declarer has none."""
    return next((other for other in position.objective.side_of(seat) if other is not seat), None)


def partners_hand(position: Position, seat: Seat) -> Hand:
    partner = partner_of(position, seat)
    return position.hands[partner] if partner else Hand()


def opposing_cards(position: Position, seat: Seat) -> Hand:
    opponents = position.objective.opponents_of(seat)
    return Hand(sum(position.hands[opponent].bits for opponent in opponents))


def top(hand: Hand, suit: Suit) -> int:
    """The highest card of a suit as a number that compares with cards; -1 for a void."""
    return hand.suit(suit).bits.bit_length() - 1


def is_master(position: Position, seat: Seat, card: Card) -> bool:
    """Whether no opponent holds a higher card of the suit."""
    return card > top(opposing_cards(position, seat), card.suit)


def best_so_far(position: Position) -> Turn:
    return winning_turn(position.trick, position.strain.trump)


def takes_the_lead(position: Position, card: Card) -> bool:
    """Whether a card would be the best one in the open trick so far."""
    turns = (*position.trick, Turn(position.to_play, card))
    return winning_turn(turns, position.strain.trump).card == card


def holds_the_trick(position: Position, card: Card) -> bool:
    """Whether after a card no opponent still to play can take the trick from the mover's side."""
    mover, trump = position.to_play, position.strain.trump
    turns = (*position.trick, Turn(mover, card))
    best, seat = winning_turn(turns, trump), mover
    if not position.objective.are_allies(mover, best.seat):
        return False
    for _ in range(position.game.players - len(turns)):
        seat = position.deal.after(seat)
        if not position.objective.are_allies(mover, seat):
            legal = position.game.legal_cards(position.hands[seat], turns[0].card.suit, trump)
            suit = best.card.suit
            if top(legal, suit) > best.card or (trump and suit is not trump and legal.suit(trump)):
                return False
    return True
