"""Searching and filtering problems."""

from collections.abc import Mapping
from dataclasses import dataclass

from tui_bridge.game import Problem
from tui_bridge.study.grades import is_top_tier
from tui_bridge.study.kinds import number_of
from tui_bridge.study.practice import progress_id
from tui_bridge.study.progress import Result
from tui_bridge.study.themes import THEMES
from tui_bridge.support.errors import Translator

_AS_TYPED = str.maketrans("♠♥♦♣èё", "shdceе")


def is_solved(problem: Problem, results: Mapping[str, Result]) -> bool:
    return bool(results) and results.get(progress_id(problem), Result.FAILED).is_solved


@dataclass(frozen=True)
class Filters:
    """`None` lets everything through."""

    game: str | None = None
    cards: int | None = None
    theme: str | None = None
    grade: int | None = None
    solved: bool | None = None
    top_tier: bool | None = None

    def admit(self, problem: Problem, results: Mapping[str, Result]) -> bool:
        task = problem.task
        return (
            self.game in (None, problem.game.name)
            and (self.cards is None or self.cards == problem.deal.size)
            and self.theme in (None, *(task.themes if task else ()))
            and self.grade in (None, task and task.grade)
            and (self.top_tier is None or self.top_tier == is_top_tier(problem))
            and (self.solved is None or self.solved == is_solved(problem, results))
        )


class Search:
    """Finds words in problems. The text of each problem is made once, so typing on is quick."""

    def __init__(self, tr: Translator) -> None:
        self._tr = tr
        self._themes = {theme: tr(f"library.theme.{theme}") for theme in THEMES}
        # The problem is kept with its text, so that its address is not given to another.
        self._texts: dict[int, tuple[Problem, str]] = {}

    @staticmethod
    def words(query: str) -> list[str]:
        return query.casefold().translate(_AS_TYPED).split()

    def finds(self, words: list[str], problem: Problem) -> bool:
        if not words:
            return True
        if id(problem) not in self._texts:
            self._texts[id(problem)] = problem, self._text_of(problem)
        text = self._texts[id(problem)][1]
        return all(word in text for word in words)

    def _text_of(self, problem: Problem) -> str:
        parts = [problem.game.name, str(problem.deal), problem.comment]
        parts += (tag.value for tag in problem.tags)
        if contract := problem.contract or problem.strain:
            parts += str(contract), self._tr("library.contract", contract=contract)
        if problem.board is not None:
            parts.append(self._tr("common.board", number=problem.board))
        if number := number_of(problem):
            parts.append(f"#{number} №{number}")
        if task := problem.task:
            parts += task.id, *task.themes, *(self._themes.get(t, "") for t in task.themes)
        return " ".join(parts).casefold().translate(_AS_TYPED)
