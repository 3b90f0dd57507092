"""The verdicts of `unseen.py` in words, for the command and the screen alike."""

from collections import Counter
from collections.abc import Iterable

from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.unseen import UnseenCard, Verdict
from tui_bridge.analysis.wording import figure
from tui_bridge.support.errors import Translator


def tell_verdict(judged: UnseenCard, say: Translator) -> str:
    return say(
        f"review.unseen.{judged.verdict}",
        card=judged.card,
        seat=judged.player,
        count=judged.cost,
        choice=judged.choice,
        blame=figure(Estimate(judged.blame, judged.error), 2),
    )


def tell_tally(cards: Iterable[UnseenCard], say: Translator) -> str:
    counts = Counter(judged.verdict for judged in cards)
    return say("review.unseen.tally", **{verdict.value: counts[verdict] for verdict in Verdict})
