"""The sentences round the table: what is being played, how it ends, and what is going on."""

import time

from rich.text import Text

from tui_bridge.game import MISERE, Position, Problem
from tui_bridge.game.results import Result
from tui_bridge.settings.language import Language
from tui_bridge.study.wording import name_number
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table.controller import JOB
from tui_bridge.ui.table.scene import side_names
from tui_bridge.ui.table.slips import tell_slip
from tui_bridge.ui.table.values import AGAINST_CONTRACT, contract_result
from tui_bridge.ui.widgets.fields import plain

_SECONDS_UNNOTICED = 0.2


def name(app: Studio) -> str:
    problem = app.session.problem
    if problem and (number := name_number(problem, app.tr)):
        return number
    if problem and problem.board is not None:
        return app.tr("common.board", number=problem.board)
    return app.tr("play.problem", number=app.session.index + 1)


def title(app: Studio) -> str:
    session, tr = app.session, app.tr
    if (problem := session.problem) is None:
        return app.TITLE or ""
    parts = [name(app), *_contract(problem, session.position, tr)]
    parts += [tr.word(problem.vulnerable)] if problem.vulnerable else []
    return " · ".join(parts)


def _contract(problem: Problem, position: Position | None, tr: Language) -> list[str]:
    if problem.is_all_pass:
        return [tr("all_pass.name")]
    strain = position.strain if position else problem.strain
    if problem.contract and problem.contract.strain is None:  # Passed out, yet there to be played.
        return [tr.word(problem.contract), *([tr.word(strain)] if strain else [])]
    if not (played := problem.contract or strain):
        return []
    if problem.named_declarer:
        return [tr("play.by", contract=played, seat=problem.named_declarer)]
    return [tr.word(played)]


def score(position: Position, counted: int, tr: Language) -> str:
    side, other = side_names(position, tr)
    rest = position.deal.size - counted
    return tr("line.score", side=side, tricks=counted, other=other, other_tricks=rest)


def verdict(problem: Problem, position: Position, counted: int, tr: Language) -> tuple[str, str]:
    """What becomes of the contract, and the name of a style."""
    if (result := contract_result(problem, position, counted)) is None:
        return "", "good"
    return tell_result(result, tr), "good" if result.is_made else "bad"


def tell_result(result: Result, tr: Language) -> str:
    spare = result.overtricks
    if result.contract == MISERE:
        key = "line.makes" if result.is_made else "line.caught"
    else:
        key = "line.down" if spare < 0 else "line.over" if spare else "line.makes"
    return tr(key, contract=result.contract, count=abs(spare))


def status(app: Studio, is_line_shown: bool) -> Text:
    """The one thing most worth saying now."""
    tr, session, warning = app.tr, app.session, app.painter.style("warning")
    job = app.jobs.get(JOB)
    if app.table.hint:
        return app.painter.prose(app.table.hint)
    if app.is_compiling:
        return plain(tr("app.compiling"), warning)
    if note := next((job.note for job in app.jobs.running if job.note), ""):
        return plain(note)
    if session.loading:
        return plain(tr("app.loading", count=len(session.entries)))
    if session.is_search_stopped:
        key = app.key_of("play.solve")
        return plain(tr("play.stopped", key=key) if key else tr("common.stopped"), warning)
    if slip := _slip(app):
        return slip
    if session.is_blind and app.jobs.running_on(app.main):
        return plain(tr("play.thinking"))
    if job and job.is_running and time.monotonic() - job.started > _SECONDS_UNNOTICED:
        return plain(tr("play.solving"))
    return app.painter.prose(" · ".join(_background(app)) or _turn(app, is_line_shown))


def _slip(app: Studio) -> Text:
    problem, findings = app.session.problem, app.table.findings
    if not (problem and findings and app.table.shows_answers):
        return Text()
    text = app.painter.prose(tell_slip(problem, findings, app.tr))
    text.stylize_before(app.painter.style("bad"))
    return text


def has_contract(app: Studio) -> bool:
    """Whether there is one to measure values by."""
    problem, position = app.session.problem, app.session.position
    return bool(problem and position and contract_result(problem, position, 0))


def _background(app: Studio) -> list[str]:
    jobs = (job for job in app.jobs.running if job.is_detached and job.title)
    return [f"{j.title}…" if j.progress is None else f"{j.title} {j.progress:.0%}" for j in jobs]


def _turn(app: Studio, is_line_shown: bool) -> str:
    session, position = app.session, app.session.position
    if session.mode and not is_line_shown and (banner := session.mode.banner()):
        return banner.partition("\n")[0]
    if position is None:
        return app.tr.tell(session.obstacle) if session.obstacle else ""
    if position.is_over:
        return app.tr("play.over")
    if session.is_users_turn and _is_first_turn(position, session.mode):
        key = "play.how_to_follow" if position.led_suit else "play.how"
        return app.tr(key, seat=position.to_play, keys=suit_keys(app))
    turn = app.tr("play.to_play" if position.led_suit else "play.to_lead", seat=position.to_play)
    if not app.table.shows_answers:
        return turn
    if position.is_all_pass:
        return f"{turn} · {app.tr('all_pass.values')}"
    if app.preferences.values == AGAINST_CONTRACT and has_contract(app):
        return f"{turn} · {app.tr('play.values_as_result')}"
    side = side_names(position, app.tr)[not position.is_counted(position.to_play)]
    return f"{turn} · {app.tr('play.values_of', side=side)}"


def _is_first_turn(position: Position, mode: PlayMode | None) -> bool:
    """In a mode of play the program may have led."""
    for _ in position.played:
        position = position.undo()
        if mode is None or mode.is_users_turn(position):
            return False
    return True


def suit_keys(app: Studio) -> str:
    keys = (app.key_of(f"play.{suit.name.lower()}") for suit in app.painter.suits)
    return " ".join(filter(None, keys))
