"""What each of a board's scores is worth beside the others. All are North-South's."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence

from tui_bridge.game.scoring.bridge import imps

FEWEST_TO_TRIM = 5
"""With fewer scores, a mean without the highest and the lowest would rest on one or two."""


def matchpoints(scores: Sequence[int], tables: int) -> list[float]:
    """At 2 a win, and scaled by Neuberg's formula to a board that `tables` played."""
    ordered = sorted(scores)
    # Those beaten, and again those beaten or tied with itself among them: the matchpoints plus 1.
    counts = (bisect_left(ordered, score) + bisect_right(ordered, score) for score in scores)
    return [count * tables / len(scores) - 1 for count in counts]


def cross_imps(scores: Sequence[int]) -> list[float]:
    """The mean of the IMPs against each other score. With two scores, that is a match's swing."""
    times = Counter(scores)
    won = {own: sum(imps(own - other) * n for other, n in times.items()) for own in times}
    return [won[score] / (len(scores) - 1) for score in scores]


def datum(scores: Sequence[int]) -> int:
    """Butler's mean. A half rounds away from zero, so that the directions are treated alike."""
    kept = sorted(scores)[1:-1] if len(scores) >= FEWEST_TO_TRIM else scores
    total = sum(kept)
    tens = (abs(total) + 5 * len(kept)) // (10 * len(kept))
    return 10 * tens if total >= 0 else -10 * tens


def butler_imps(scores: Sequence[int]) -> list[float]:
    mean = datum(scores)
    return [imps(score - mean) for score in scores]
