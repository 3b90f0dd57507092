"""Т К Д В as card keys. On a Russian keyboard those keys are also n, r, l and d."""

from tui_bridge.game import Card, Suit
from tui_bridge.game.cards import ACE, JACK, KING, QUEEN
from tui_bridge.settings.keymap import latin
from tui_bridge.ui.input.action import Action
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table import commands

RANKS = {"ace": ACE, "king": KING, "queen": QUEEN, "jack": JACK}


def is_a_rank(app: Studio, rank: int) -> bool:
    """After a suit it always is. Alone, only if it names a card of the suit that must be played."""
    position = app.session.position
    if app.table.suit or (position and not position.is_over and not app.session.is_users_turn):
        return True  # A key typed ahead of the computer's card waits, and is judged again.
    card = _forced_card(app, rank)
    if card is None or app.focused_pane != "table":
        return False
    if rank == JACK:
        return card.suit is not Suit.DIAMONDS  # Then the key names the suit, and next the jack.
    return app.table.hint != _doubt(app, card)


def play_rank(app: Studio, rank: int) -> None:
    """Where the key could as well be a command, it only points at the card and says so."""
    card = None if app.table.suit or rank == JACK else _forced_card(app, rank)
    if card and _has_command(app):
        app.table.cursor = card
        app.table.tell(_doubt(app, card))
    else:
        commands.rank(app)


def _forced_card(app: Studio, rank: int) -> Card | None:
    legal = list(app.session.position.legal_cards()) if app.session.position else []
    is_forced = len({card.suit for card in legal}) == 1
    return next((card for card in legal if is_forced and card.rank == rank), None)


def _has_command(app: Studio) -> bool:
    def does_something(action: Action) -> bool:
        return action.id != "play.redo" or bool(app.session.future)

    key, offers = latin(app.keyboard.pressed), app.keyboard.offers_with_keys()
    return any(key in keys and does_something(offer.action) for offer, keys in offers)


def _doubt(app: Studio, card: Card) -> str:
    return app.tr("play.card_or_command", card=card)
