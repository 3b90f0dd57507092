"""The keys that play cards and move about in the play and the list."""

from collections.abc import Callable
from functools import partial

from tui_bridge.game import Card, Position, Suit
from tui_bridge.game.cards import TEN, parse_rank
from tui_bridge.settings.preferences import CHOICES
from tui_bridge.ui.dialogs import confirm
from tui_bridge.ui.state.session import Session
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table.captions import has_contract, suit_keys
from tui_bridge.ui.table.values import AGAINST_CONTRACT


def _name_suit(suit: Suit, app: Studio) -> None:
    position, table = app.session.position, app.table
    if position is None or not app.session.is_users_turn:
        return
    # The suit stays pending even when wrong, so that its rank does not play some other card.
    table.suit = suit
    if cards := app.painter.holding_cards(position.legal_cards(), suit):
        table.cursor = cards[0]
        table.tell(app.tr("play.which_rank", suit=suit))
    else:
        table.tell(_why_not(app, position, suit))


spades, hearts, diamonds, clubs = (partial(_name_suit, suit) for suit in Suit)


def rank(app: Studio) -> None:
    position, key = app.session.position, app.keyboard.pressed
    if position and (suit := _take_suit(app, position)):
        _play_or_refuse(app, position, Card.of(suit, TEN if key == "1" else parse_rank(key)))


def lowest(app: Studio) -> None:
    position = app.session.position
    if position and (suit := _take_suit(app, position)):
        if cards := [card for card in position.legal_cards() if card.suit is suit]:
            app.session.play(min(cards))
        else:
            app.table.tell(_why_not(app, position, suit))


def _take_suit(app: Studio, position: Position) -> Suit | None:
    """The suit that was typed, or the only one that may be played."""
    table = app.table
    if not app.session.is_users_turn:
        return None
    suits = {table.suit} if table.suit else {card.suit for card in position.legal_cards()}
    table.suit = None
    if len(suits) > 1:
        table.tell(app.tr("play.suit_first", keys=suit_keys(app)))
        return None
    return suits.pop()


def _play_or_refuse(app: Studio, position: Position, card: Card) -> None:
    if card in position.legal_cards():
        app.session.play(card)
    elif card in position.hands[position.to_play]:
        app.table.tell(_why_not(app, position, card.suit))
    else:
        app.table.tell(app.tr("play.not_held", seat=position.to_play, card=card))


def _why_not(app: Studio, position: Position, suit: Suit) -> str:
    seat = position.to_play
    if not position.hands[seat].suit(suit):
        return app.tr("play.no_suit", seat=seat, suit=suit)
    return app.tr("play.must_play", seat=seat, suit=next(iter(position.legal_cards())).suit)


def best(app: Studio) -> None:
    if app.session.is_users_turn:
        app.table.play_best()


def step(app: Studio, undo_or_redo: Callable[[Session], None]) -> None:
    undo_or_redo(app.session)


def change_problem(app: Studio, by: int) -> None:
    if 0 <= app.session.index + by < len(app.session.entries):
        app.session.select(app.session.index + by)
    else:
        app.table.tell(app.tr("play.last_problem" if by > 0 else "play.first_problem"))


def switch_autoplay(app: Studio) -> None:
    app.set_preferences(autoplay=not app.preferences.autoplay)
    app.table.tell(app.tr("play.autoplay_on" if app.preferences.autoplay else "play.autoplay_off"))


def next_value_mode(app: Studio) -> None:
    modes = CHOICES["values"]
    later = (*modes, *modes)[modes.index(app.preferences.values) + 1 :]
    mode = next(mode for mode in later if mode != AGAINST_CONTRACT or has_contract(app))
    app.set_preferences(values=mode)
    app.table.tell(app.tr("play.values", mode=app.tr(f"settings.choice.values.{mode}")))


def rotate(app: Studio) -> None:
    app.table.turns += 1
    app.table.on_change()


def solve_again(app: Studio) -> None:
    app.table.follow_position()
    app.show_status()


def leave_mode(app: Studio) -> None:
    async def leave_if_sure(question: str) -> None:
        if await confirm(app, question):
            app.session.set_mode(None)

    if app.session.mode and (question := app.session.mode.parting_question()):
        app.spawn(leave_if_sure(question))
    else:
        app.session.set_mode(None)


def escape(app: Studio) -> None:
    """One step back at a time, the nearest first. A background job goes last, as it may be long."""
    if app.table.suit:
        app.table.suit = None
        app.table.tell("")
    elif running := app.jobs.running_on(app.main):
        for job in running:
            job.stop()
    elif app.focused_pane != "table":
        app.spawn(app.show_pane("table"))
    elif app.session.mode:
        leave_mode(app)
    else:
        for job in app.jobs.running:
            if job.is_detached:
                job.stop()
