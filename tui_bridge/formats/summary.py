"""A problem as plain data."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from tui_bridge.game import Problem
from tui_bridge.game.auction import call_name
from tui_bridge.game.cards import CARD_NAMES


def describe(problem: Problem) -> dict[str, Any]:
    """The JSON of the `show` command."""
    game = problem.deal.game
    has_declarer = problem.contract or game.needs_declarer
    calls = problem.auction.calls if problem.auction else ()
    task = problem.task
    tags: dict[str, str] = {}
    for tag in problem.tags:
        tags.setdefault(tag.name, tag.value)
    return {
        "game": game.name,
        "deal": str(problem.deal),
        "board": problem.board,
        "dealer": _name(problem.dealer),
        "vulnerable": _name(problem.vulnerable),
        "contract": _name(problem.contract),
        "strain": _name(problem.strain),
        "declarer": _name(problem.declarer) if has_declarer else None,
        "leader": _name(problem.leader),
        "talon_leads": [str(card) for card in problem.talon_leads.cards],
        "auction": [call_name(call.level, call.strain, call.doubles) for call in calls],
        "play": list(map(CARD_NAMES.__getitem__, problem.play)),
        "played": problem.played,
        "result": problem.result,
        "comment": problem.comment,
        "tags": tags,
        "hidden": [str(seat) for seat in sorted(problem.hidden)] if problem.hidden else [],
        "task": task and asdict(task) | {"side": str(task.side), "themes": list(task.themes)},
    }


@lru_cache(maxsize=1024, typed=True)
def _name(value: object) -> str | None:
    return None if value is None else str(value)
