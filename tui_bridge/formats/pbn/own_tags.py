"""The versioned tags for what PBN lacks: preferans, a talon, a point in the play, a task.

Tags of a version that is not known stay among the problem's other tags, and so survive a save.
"""

from tui_bridge.formats.notation import as_preferans_if_plain, first_number, parse_card
from tui_bridge.formats.pbn.games import RawGame
from tui_bridge.formats.record import Record
from tui_bridge.game import BRIDGE, PASSED_OUT, PREFERANS, Deal, Problem, Seat, Tag, Task
from tui_bridge.game.talon_leads import TalonLeads
from tui_bridge.support.errors import MalformedError

VERSION = "1"
VERSION_TAG = Tag("TuiBridge", VERSION)
_POSITION_TAGS = ("TuiBridge", "TuiGame", "TuiAbsent", "TuiPlayed")
_WINNER_LEADS, _CAN_WIN = "winner-leads", "can-win"
_TASK_TAGS = ("TaskVersion", "TaskId", "TaskSide", "TaskTarget", "TaskGrade", "TaskThemes")


def own_tags(problem: Problem) -> list[Tag]:
    tags = []
    if problem.deal.absent:
        tags += [Tag("TuiGame", PREFERANS.name), Tag("TuiAbsent", str(problem.deal.absent))]
    elif as_preferans_if_plain(problem.deal).absent:
        tags.append(Tag("TuiGame", BRIDGE.name))
    if problem.is_all_pass and (talon := problem.talon_leads):
        words = *map(str, talon.cards), _WINNER_LEADS * talon.winner_leads, _CAN_WIN * talon.can_win
        tags.append(Tag("TuiTalon", " ".join(filter(None, words))))
    if problem.played:
        tags.append(Tag("TuiPlayed", str(problem.played)))
    if tags:
        tags.append(VERSION_TAG)
    if task := problem.task:
        values = (VERSION, task.id, task.side, task.target, task.grade, ",".join(task.themes))
        pairs = zip(_TASK_TAGS, values, strict=True)
        tags += [Tag(name, str(value)) for name, value in pairs if value not in (None, "")]
    return tags


def is_ours(game: RawGame) -> bool:
    return game.value("TuiBridge") == VERSION


def in_its_game(deal: Deal, game: RawGame) -> Deal:
    """The deal with its absent seat, if our tags or else its cards say that it is preferans."""
    stated = game.value("TuiGame").lower() if is_ours(game) else ""
    if stated == PREFERANS.name:
        return Deal(deal.hands, Seat.parse(game.value("TuiAbsent") or "S"))
    return deal if stated == BRIDGE.name else as_preferans_if_plain(deal)


def read_talon(game: RawGame, record: Record) -> None:
    """Before the play, whose first suits it sets."""
    if is_ours(game) and game.value("TuiTalon") and record.contract == PASSED_OUT:
        record.line = game.named["TuiTalon"].line
        words = game.value("TuiTalon").lower().replace(",", " ").split()
        cards = tuple(parse_card(word) for word in words if word not in (_WINNER_LEADS, _CAN_WIN))
        talon = TalonLeads(cards, _WINNER_LEADS in words, _CAN_WIN in words)
        talon.check(record.deal)
        record.talon_leads = talon


def read_own_tags(game: RawGame, record: Record) -> tuple[str, ...]:
    """Fill in the record, and give the names of the tags that this used up."""
    used: tuple[str, ...] = ()
    if is_ours(game):
        record.played = first_number(game.value("TuiPlayed")) or 0
        used += (*_POSITION_TAGS, "TuiTalon") if record.talon_leads else _POSITION_TAGS
    if game.value("TaskVersion") == VERSION:
        record.line = game.named["TaskVersion"].line
        record.task = _task(game)
        used += _TASK_TAGS
    return used


def _task(game: RawGame) -> Task:
    target = first_number(game.value("TaskTarget"))
    if target is None or not game.value("TaskSide"):
        raise MalformedError("formats.bad_task")
    return Task(
        id=game.value("TaskId"),
        side=Seat.parse(game.value("TaskSide")),
        target=target,
        grade=first_number(game.value("TaskGrade")),
        themes=tuple(filter(None, map(str.strip, game.value("TaskThemes").split(",")))),
    )
