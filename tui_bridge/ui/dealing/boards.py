"""Dealing boards into the problem list, and hiding their hands."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from tui_bridge.analysis.lessons.lesson import Lesson
from tui_bridge.analysis.lessons.search import Progress, deal_lesson
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions, Mix
from tui_bridge.dealing.boards import LAST_BOARD
from tui_bridge.game import SEATS, Seat
from tui_bridge.support.errors import BridgeError, LimitError, MalformedError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.dealing.lesson_form import ask_lesson
from tui_bridge.ui.dealing.named_conditions import saved_mixes
from tui_bridge.ui.dealing.state import MOST_LISTED, dealing_state, keep_state
from tui_bridge.ui.dialogs import AskForm, Field, Values, ask_form
from tui_bridge.ui.files.waiting import wait_for_whole_list
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.state.session import Entry
from tui_bridge.ui.studio import Studio

JOB = "dealing"
_MOST_DEALT_AT_ONCE = 100


class AskShares(AskForm):
    DEFAULT_CSS = "AskShares Form { max-height: 12; overflow-y: auto; }"


async def deal_set(app: Studio) -> None:
    state, tr = dealing_state(app), app.tr
    state.source()  # Refuses at once if the pane's text cannot be read.
    fields = _set_fields(app)
    values = await ask_form(app, tr("keys.dealing.deal"), fields, _check, tr("dealing.ui.set_hint"))
    if values is None:
        return
    mix = await _ask_shares(app) if values["is_mixed"] else Mix.of(state.checked())
    if mix is None:
        return
    lesson = await ask_lesson(app, mix, state.lesson) if values.get("is_lesson") else state.lesson
    if lesson is None:
        return
    state.lesson = lesson
    if not (values["adds"] or await app.may_discard()):
        return
    state.is_lesson = bool(values.get("is_lesson"))
    state.mix = mix if values["is_mixed"] else None
    state.boards, state.hidden = values["boards"], _hidden_in(values)
    name = mix.parts[0][0].name if len(mix.parts) == 1 else ""

    def open_as_list(entries: list[Entry]) -> None:
        if app.session.dirty and not was_dirty:
            # The list was edited while the boards were dealt, so it is not thrown away.
            app.session.append(entries)
        else:
            app.session.open(entries, name or tr("dealing.ui.list_title"), dirty=True)
        app.spawn(app.show_pane("problems"))

    was_dirty = app.session.dirty
    place = app.session.append if values["adds"] else open_as_list
    _start(app, mix, values["boards"], values["first"], parse_seed(values["seed"]), place)


def deal_next(app: Studio) -> None:
    """One more board, with the next number. Unlike a set, it is not worth asking to save."""
    state, job = dealing_state(app), app.jobs.get(JOB)
    if not (job and job.is_running):
        place = partial(app.session.append, dirty=False)
        _start(app, state.source(), 1, state.next_board, None, place)


async def hide_hands(app: Studio) -> None:
    session, tr = app.session, app.tr
    if not session.entry:
        return
    scopes = {True: tr("dealing.ui.whole_list"), False: tr("dealing.ui.this_board")}
    fields = _hiding_fields(app, SEATS, session.entry.problem.hidden)
    fields.append(Field("all", tr("dealing.ui.where"), True, scopes))
    if values := await ask_form(app, tr("keys.dealing.hide"), fields, hint=tr("dealing.ui.hiding")):
        if values["all"] and not await wait_for_whole_list(app):
            return
        entries, hidden = list(session.entries), _hidden_in(values)
        for n in range(len(entries)) if values["all"] else [session.index]:
            problem = entries[n].problem
            problem = replace(problem, hidden=hidden - {problem.deal.absent})
            entries[n] = replace(entries[n], problem=problem)
        session.set_entries(entries, session.index, dirty=entries != session.entries)


def parse_seed(text: str) -> int | None:
    try:
        return int(text) if text.strip() else None
    except ValueError:
        raise MalformedError("dealing.ui.bad_seed") from None


def check_count(boards: int, most: int) -> None:
    if not 1 <= boards <= most:
        raise LimitError("dealing.many_boards", most=most)


def _set_fields(app: Studio) -> list[Field]:
    state, tr = dealing_state(app), app.tr
    sources = {False: tr("dealing.ui.source_pane"), True: tr("dealing.ui.source_mix")}
    lists = {False: tr("dealing.ui.list_new"), True: tr("dealing.ui.list_add")}
    lesson = Field("is_lesson", tr("lesson.wanted"), state.is_lesson)
    return [
        Field("boards", tr("dealing.ui.boards"), state.boards),
        Field("first", tr("dealing.ui.first_board"), 1),
        Field("is_mixed", tr("dealing.ui.title"), state.mix is not None, sources),
        Field("adds", tr("dealing.ui.list"), False, lists),
        *_hiding_fields(app, state.conditions.seats, state.hidden),
        Field("seed", tr("dealing.ui.seed")),
        *([] if state.conditions.absent else [lesson]),
    ]


def _check(values: Values) -> None:
    check_count(values["boards"], MOST_LISTED)
    parse_seed(values["seed"])
    if not 1 <= values["first"] <= LAST_BOARD:
        raise LimitError("dealing.ui.bad_first_board", most=LAST_BOARD)


def _hiding_fields(app: Studio, seats: Iterable[Seat], hidden: frozenset[Seat]) -> list[Field]:
    choices = {False: app.tr("dealing.ui.shown"), True: app.tr("dealing.ui.hidden")}
    labels = {seat: app.tr("dealing.ui.hand_of", seat=seat) for seat in seats}
    return [Field(str(seat), label, seat in hidden, choices) for seat, label in labels.items()]


def _hidden_in(values: Values) -> frozenset[Seat]:
    return frozenset(seat for seat in SEATS if values.get(str(seat)))


async def _ask_shares(app: Studio) -> Mix | None:
    mix = dealing_state(app).mix
    shares: dict[Conditions, int] = dict(mix.parts) if mix else {}
    for saved in saved_mixes(app).values():
        shares |= {part: 0 for part, _ in saved.parts if part not in shares}
    if not shares:
        raise BridgeError("dealing.ui.none_saved")
    fields = [Field(str(n), part.name, share) for n, (part, share) in enumerate(shares.items())]

    def mix_of(values: Values) -> Mix:
        return Mix(tuple(part for part in zip(shares, values.values(), strict=True) if part[1]))

    title, hint = app.tr("dealing.ui.shares"), app.tr("dealing.ui.shares_hint")
    values = await app.ask(AskShares(title, fields, mix_of, hint))
    return mix_of(values) if values else None


def _start(
    app: Studio,
    mix: Mix,
    boards: int,
    first: int,
    seed: int | None,
    place: Callable[[list[Entry]], None],
) -> None:
    """A set that is stopped keeps the boards dealt so far."""
    state, tr, entries = dealing_state(app), app.tr, list[Entry]()
    is_lesson = state.is_lesson and not mix.parts[0][0].absent
    lesson = Lesson.parse(**state.lesson) if is_lesson else Lesson()
    runner = Runner(app.preferences.threads, app.preferences.memory_mb)
    numbers, hidden = range(first, first + boards), state.hidden

    def work(stop: Stop) -> Iterator[Progress]:
        for progress in deal_lesson(
            mix, lesson, numbers, tr, seed=seed, hidden=hidden, runner=runner, stop=stop
        ):
            if progress.board:
                entries.append(Entry(progress.board))
            yield progress

    def show(progress: Progress) -> None:
        if lesson.needs_solver:
            job.note = progress.text(tr)

    def finish(_job: Job[Progress]) -> None:
        if entries:
            state.next_board = min(first + len(entries), LAST_BOARD)
            keep_state(app)
            place(entries)
        if lesson.filters and job.latest:
            app.say(job.latest.rate_text(tr))

    title = tr("dealing.dealing")
    job = app.jobs.start(
        JOB, work, show, on_done=finish, owner=app.main, title=title, latest_only=True
    )
    job.measure = lambda progress: progress.found / boards
    job.hold_keys(
        to_the_end=True, is_brief=boards <= _MOST_DEALT_AT_ONCE and not lesson.needs_solver
    )
