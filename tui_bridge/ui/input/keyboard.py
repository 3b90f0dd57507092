"""From a key to its action, strictly in the order typed.

Over a slow link keys come in bursts. Textual hands each to the widget that has the focus at that
moment, though an earlier one may be about to move it. So keys queue here, and each waits until
the one before has had its effect, also where a job brings that about.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widget import Widget

from tui_bridge.settings.keymap import readings
from tui_bridge.ui.input.action import Action
from tui_bridge.ui.input.registry import EVERYWHERE, MAIN, KeyMap, resolve
from tui_bridge.ui.jobs import Jobs
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.session import Session

T = TypeVar("T")
_SECONDS_FOR_A_WIDGET = 2.0
_SECONDS_BETWEEN_LOOKS = 0.01


Target = Widget | PlayMode | str
"""What carries out an action; text is a scope whose actions name their own functions."""


@dataclass(frozen=True)
class Offer:
    """An action that can be taken now, and whose it is."""

    action: Action
    target: Target


class Keyboard:
    """`attempt` runs an action, and tells the user if it is refused."""

    def __init__(
        self,
        app: App[None],
        session: Session,
        jobs: Jobs,
        keymap: Callable[[], KeyMap],
        attempt: Callable[[Callable[[], object]], None],
    ) -> None:
        self._app, self._session, self._jobs = app, session, jobs
        self._keymap, self._attempt = keymap, attempt
        self._queue: deque[events.Event] = deque()
        self._held_for: set[asyncio.Future[Any]] = set()
        self.pressed = ""
        """The key that set off the current action, as the key map names it."""

    @property
    def is_idle(self) -> bool:
        return not self._queue

    @property
    def is_waiting(self) -> bool:
        """Whether the next key waits for a job.

        Escape never does. A slow job is waited for only while every key in the queue needs it.
        """
        holders = [job for job in self._jobs.running if job.holds_keys]
        if not (holders and self._queue) or getattr(self._queue[0], "key", "") == "escape":
            return False
        if any(job.holds_every_key for job in holders):
            return True
        return all(offer and offer.action.waits for offer in map(self._offer_for, self._queue))

    def accept(self, event: events.Event) -> None:
        self._queue.append(event)
        if len(self._queue) == 1:
            self._app.run_worker(self._work_through(), group="keyboard")

    def hold_for(self, work: Awaitable[T]) -> "asyncio.Future[T]":
        """Start something that moves the focus, and keep later keys back until it is done."""
        future = asyncio.ensure_future(work)
        self._held_for.add(future)
        future.add_done_callback(self._held_for.discard)
        return future

    def offers(self) -> Iterator[Offer]:
        """What can be done now, from the focused widget outwards."""
        for target in self._targets():
            yield from self._offers_of(target)

    def offers_with_keys(self, footer_only: bool = False) -> Iterator[tuple[Offer, list[str]]]:
        """Each offer with those of its keys that nothing nearer takes."""
        taken: set[str] = set()
        for offer in self.offers():
            keys = self._keymap().keys(offer.action)
            if offer.action.footer or offer.action.headline or not footer_only:
                yield offer, [key for key in keys if key not in taken and self.reaches(key)]
            taken.update(keys)

    def reaches(self, key: str) -> bool:
        """False for a key that the focused widget takes as text."""
        focused, character = self._app.focused, {"space": " "}.get(key, key)
        typed = character if len(character) == 1 else None
        return not (focused and focused.check_consume_key(key, typed))

    def perform(self, offer: Offer) -> None:
        self._attempt(lambda: self.call(offer))

    def call(self, offer: Offer) -> Any:
        action = offer.action
        if not action.run:
            return getattr(offer.target, action.handler)(*action.args)
        named = resolve(action.run)
        if isinstance(named, type):
            self._app.push_screen(named())
            return None
        return named(self._app, *action.args)

    async def catch_up(self) -> None:
        """Wait until the messages on their way from the focused widget have been handled."""
        app, seen = self._app, None
        while app.screen_stack and (seen != (now := (app.screen, app.focused)) or self._held_for):
            seen = now
            if self._held_for:
                await asyncio.wait(self._held_for)
            for node in (app.focused or app.screen).ancestors_with_self:
                await _drained(node)

    async def _work_through(self) -> None:
        while self._queue and self._app.screen_stack:
            event = self._queue[0]
            if self.is_waiting:
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
                await self.catch_up()
                continue
            if offer := self._offer_for(event):
                self.perform(offer)
            else:
                await App.on_event(self._app, event)  # Textual's own routing.
                await self.catch_up()
            await self.catch_up()
            self._queue.popleft()

    def _offer_for(self, event: events.Event) -> Offer | None:
        app = self._app
        if not isinstance(event, events.Key):
            return None
        if app.focused and app.focused.check_consume_key(event.key, event.character):
            return None
        stock = app.screen.active_bindings.get(event.key)
        for key in readings(_name_of(event)):
            for target in self._targets():
                for offer in self._offers_of(target, key):
                    self.pressed = key
                    return offer
                if stock and stock.node is target and target is not app.screen:
                    return None
        return None

    def _targets(self) -> list[Target]:
        app = self._app
        nodes = (app.focused or app.screen).ancestors_with_self
        widgets = [node for node in nodes if isinstance(node, Widget)]
        on_main = [self._session.mode, MAIN] if len(app.screen_stack) == 1 else []
        return [*widgets, *filter(None, on_main), EVERYWHERE]

    def _offers_of(self, target: Target, key: str | None = None) -> Iterator[Offer]:
        keymap = self._keymap()
        for scope in _scopes_of(target):
            for action in keymap.in_scope(scope):
                if (key is None or key in keymap.keys(action)) and self._allows(action, target):
                    yield Offer(action, target)

    def _allows(self, action: Action, target: Target) -> bool:
        if action.when and not action.when(self._session):
            return False
        if action.run:
            return True
        if isinstance(target, str) or not hasattr(target, action.handler):
            return False
        return bool(target.check_action(action.name, ()))


def _scopes_of(target: Target) -> list[str]:
    """An object answers to the groups of all its classes."""
    if isinstance(target, str):
        return [target]
    groups = (vars(kind).get("KEY_GROUP") for kind in type(target).__mro__)
    return list(dict.fromkeys(filter(None, groups)))


def _name_of(event: events.Key) -> str:
    is_plain = not {"ctrl", "alt"} & set(event.key.split("+"))
    if is_plain and event.is_printable and event.character and event.character != " ":
        return event.character
    return event.key


async def _drained(node: MessagePump) -> None:
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_A_WIDGET):
                await reached.wait()
