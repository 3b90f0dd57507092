"""What the comment on someone else's problem says: its task, its grade, and its solution.

A comment is free text, so these go by words, in the three languages of the app.
"""

import re

from tui_bridge.game import Problem, Seat

_LONGEST_READ, _LONGEST_TITLE = 2000, 60
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?![a-zа-я])|\s+(?=https?://)")
_GRADE = re.compile(r"\b(?:DR ?|(?:[Dd]ifficulty|[Сс]ложность|[Dd]ifficoltà)\W{1,3})\d\d?\b")
_CARD = re.compile(r"\b[SHDC](?:[AKQJT2-9]|10)\b|[♠♥♦♣] ?(?:[AKQJT2-9]|10)")
_SOURCE = re.compile(r"https?://\S+")


def _words(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})", re.IGNORECASE)


_TASK = _words(
    r"to (?:lead|make|win|take|defeat|play)|mak(?:e|ing) \w+ \w+|take all|contract|misere|\w+\?",
    "задач|контракт|мизер|взят",
    "contratto|prese|mantenere",
)
_SOLUTION = _words(
    r"(?:solution|answer|key)\s*(?::|is to)|only way|squeez|end.?play|finess|duck|ruff|unblock",
    r"thr[eo]w\w* \w* ?in\b|exit|strip|overtak|coup\b|dump|jettison|draw\w* trumps",
    "решение|ответ|сквиз|впуст|импас|прорез|разблок|пропус|снес|снос",
    "soluzione|compression|impasse|messa in (?:mano|presa)|sblocc|lisci|tagli[ao]|scart",
)
_SETTING = _words(r"lead|led\b|swap|exchang|interchang", "ход", "attacc")
_EAST_WEST, _NORTH_SOUTH = r"(?:east|west)\W+(?:and )?(?:east|west)", r"(?:north|south)"
_AIM = r"\S* (?:are |is |can )?(?:to )?(?:lead and )?(?:make|win|take|defeat|force|compel)"
_SIDE = _words(
    rf"(?P<east_west>{_EAST_WEST}{_AIM})|(?P<north_south>{_NORTH_SOUTH}{_AIM})",
    r"(?P<declarer>contract (?:is |be )?made)",
    r"(?P<defence>defeat|thwart|whist|break\b|вистующ|помешайте|посадите|накажите|battere|battete)",
)


def brief(problem: Problem) -> str:
    """The comment without the solution: up to where that starts, and then the grade and source.

    The comment on a problem that has a task of ours is all solution.
    """
    comment = _comment(problem)
    if problem.task or (len(comment) > _LONGEST_TITLE and not sets_a_task(problem)):
        return ""
    sentences = _SENTENCE_END.split(comment)
    end = next((n for n, text in enumerate(sentences) if _spoils(text)), len(sentences))
    rest = " ".join(sentences[end:])
    return " ".join([*sentences[:end], *_GRADE.findall(rest)[:1], *_SOURCE.findall(rest)[:1]])


def sets_a_task(problem: Problem) -> bool:
    return bool(authors_grade(problem) or _TASK.search(_comment(problem)))


def authors_grade(problem: Problem) -> str:
    """As written, such as `DR4`: each author has a scale of their own."""
    found = _GRADE.search(_comment(problem))
    return found[0] if found else ""


def authors_side(problem: Problem) -> Seat | None:
    """A seat of the side that the comment first asks something of, if it asks."""
    found = _SIDE.search(brief(problem))
    if found is None:
        return None
    declarer = problem.named_declarer or Seat.SOUTH
    if found.lastgroup in ("declarer", "defence"):
        return declarer if found.lastgroup == "declarer" else problem.deal.after(declarer)
    if problem.deal.absent:
        return None
    return Seat.WEST if found.lastgroup == "east_west" else Seat.SOUTH


def _comment(problem: Problem) -> str:
    return " ".join(problem.comment[:_LONGEST_READ].split())


def _spoils(sentence: str) -> bool:
    """It tells how to play, or names a card other than in a question or in setting the scene."""
    if _SOLUTION.search(sentence):
        return True
    return bool(_CARD.search(sentence)) and "?" not in sentence and not _SETTING.search(sentence)
