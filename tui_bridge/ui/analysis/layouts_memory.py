"""The pins and conditions last asked of a position, so that its checkpoint is found again."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from tui_bridge.dealing import Conditions
from tui_bridge.game import Card, Hand, Problem, Seat
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import data_folder
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE, NewerVersionError, Store
from tui_bridge.ui.analysis.layouts_question import LayoutsQuestion

VERSION = 1
_MOST_KEPT = 100
_DAMAGE = (BridgeError, OSError, *SIGNS_OF_DAMAGE)


def recalled(problem: Problem) -> LayoutsQuestion:
    """The last question about this position, or else the plain one."""
    plain = LayoutsQuestion.about(problem)
    with suppress(*_DAMAGE):
        stored = (_questions() or {})[_name_of(plain)]
        first, second = map(Seat.parse, stored["seats"])
        conditions = Conditions.from_line(stored["conditions"]) if stored["conditions"] else None
        question = LayoutsQuestion(
            problem,
            replace(conditions or plain.conditions, absent=problem.deal.absent),
            (first, second),
            Hand.of(map(Card.parse, stored["pinned"])),
            bool(stored["legal_only"]),
        )
        if question.layouts:
            return question
    return plain


def remember(question: LayoutsQuestion) -> None:
    """A data folder that cannot be written, or a newer version's file, only costs the memory."""
    if (questions := _questions()) is None:
        return
    plain = LayoutsQuestion.about(question.problem)
    was_kept = questions.pop(_name_of(plain), None)
    if question != plain:
        questions[_name_of(plain)] = {
            "seats": list(map(str, question.hidden)),
            "pinned": list(map(str, question.pinned or ())),
            "legal_only": question.legal_only,
            "conditions": question.conditions.line() if question.conditions else "",
        }
    elif not was_kept:
        return
    latest = dict(list(questions.items())[-_MOST_KEPT:])
    with suppress(BridgeError):
        _store().write({"questions": latest})


def _questions() -> dict[str, Any] | None:
    try:
        return dict(_store().read()["questions"])
    except NewerVersionError:
        return None
    except _DAMAGE:
        return {}


def _name_of(plain: LayoutsQuestion) -> str:
    start = plain.layouts.position
    facts = (start.deal, start.strain, start.declarer, start.opening_leader, *start.played)
    return " ".join(map(str, facts))


def _store() -> Store:
    return Store(data_folder() / "layouts-questions.json", VERSION)
