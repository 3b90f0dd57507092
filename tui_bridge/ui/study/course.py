"""The course: practice on a list of lessons, where the next problem is chosen for the user."""

from collections.abc import Mapping

from tui_bridge.formats import Entry as Found
from tui_bridge.formats import read_sources
from tui_bridge.game import GAMES, Problem, Seat
from tui_bridge.settings.language import Language
from tui_bridge.study.course import Lesson, lessons, next_place
from tui_bridge.study.library import library_folder
from tui_bridge.study.practice import progress_id
from tui_bridge.study.progress import PracticeProgress, Result, Standing
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.state.session import Entry
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study.practice import Practice, show_task


async def open_course(app: Studio) -> None:
    tr, games = app.tr, {name: app.tr(f"games.{name}") for name in GAMES}
    if not (game := await choose(app, tr("course.title"), games, app.preferences.game)):
        return

    def read(pace: Pace) -> list[Lesson]:
        found = pace.through(read_sources([library_folder() / game], pace.stop))
        return lessons(entry.problem for entry in found if isinstance(entry, Found))

    if not (course := await wait_for(app, tr("opening.reading"), read)):
        return
    title = f"{tr('course.title')} · {games[game]}"
    place = await _ask_place(app, title, course)
    if place is not None and await app.may_discard():
        app.session.set_mode(None)
        problems = [problem for lesson in course for problem in lesson.problems]
        app.session.open(map(Entry, problems), title, place, is_unspoiled=True)
        CoursePractice(app, course).begin(problems[place])
        await show_task(app)


async def _ask_place(app: Studio, title: str, course: list[Lesson]) -> int | None:
    """Where to start: first on offer is where the course stands, and then each lesson."""
    standings, ids = PracticeProgress().standings(), list(_lessons_by_id(course))
    due = next_place(ids, standings, 0)
    labels: dict[int, str] = {} if due is None else {0: app.tr("course.go_on")}
    for number, lesson in enumerate(course, 1):
        tally = f"{len(lesson.problems) - len(_unsolved(lesson, standings))}/{len(lesson.problems)}"
        labels[number] = f"{number:2}  {tally}  {_name(lesson, app.tr)}"
    if not (chosen := await choose(app, title, labels)):
        return None if chosen is None else due
    lesson = course[chosen - 1]
    return ids.index(progress_id((_unsolved(lesson, standings) or lesson.problems)[0]))


def _unsolved(lesson: Lesson, standings: Mapping[str, Standing]) -> list[Problem]:
    solved = {id_ for id_, standing in standings.items() if standing.result is Result.SOLVED}
    return [problem for problem in lesson.problems if progress_id(problem) not in solved]


def _lessons_by_id(course: list[Lesson]) -> dict[str, int]:
    return {progress_id(p): n for n, lesson in enumerate(course) for p in lesson.problems}


def _name(lesson: Lesson, tr: Language) -> str:
    key = f"library.theme.{lesson.theme}"
    return tr("course.name", theme=tr(key) if tr.has(key) else lesson.theme, stage=lesson.stage)


class CoursePractice(Practice):
    def __init__(self, app: Studio, course: list[Lesson]) -> None:
        super().__init__(app)
        self._course, self._lesson_of = course, _lessons_by_id(course)
        self._is_repeat = False
        self._reached = app.session.index
        """Where new problems go on from, which one that comes back does not change."""

    def begin(self, problem: Problem, side: Seat | None = None, is_helped: bool = False) -> None:
        if not is_helped:
            self._is_repeat = progress_id(problem) in PracticeProgress().standings()
        if not self._is_repeat:
            self._reached = self._session.index
        super().begin(problem, side, is_helped)

    def banner(self) -> str:
        tr, number = self._app.tr, self._lesson_of.get(progress_id(self._problem))
        if number is None:
            return super().banner()
        name, total = _name(self._course[number], tr), len(self._course)
        notes = [tr("course.lesson", number=number + 1, total=total, name=name)]
        if self.reveals:
            notes += [] if self._attempt.result is Result.SOLVED else [tr("course.comes_back")]
            notes.append(tr("course.next", key=self._app.key_of("practice.next_unsolved")))
        elif self._is_repeat:
            notes.append(tr("course.repeat"))
        return f"{super().banner()}{' '.join(notes)}\n"

    def action_next_unsolved(self) -> None:
        session, standings = self._session, PracticeProgress().standings()
        ids = [progress_id(entry.problem) for entry in session.entries]
        # The problem on the table is not set again at once, even if it was passed over.
        standings[ids[session.index]] = Standing(Result.SOLVED, 1, 0)
        if (place := next_place(ids, standings, self._reached)) is None:
            self._app.say(self._app.tr("practice.none_unsolved"))
        else:
            session.select(place)
