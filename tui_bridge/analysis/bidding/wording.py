"""Bids and calls in words, the same on the screen and on the command line."""

from tui_bridge.analysis.bidding.defence import Verdict
from tui_bridge.analysis.bidding.outlook import TALONS, Outlook, Worth
from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.wording import figure, percent
from tui_bridge.game import MISERE
from tui_bridge.game.scoring.outcomes import WhistCall
from tui_bridge.support.errors import Translator

_MOST_NAMED = 3


def score_text(score: Estimate) -> str:
    """Decimals only where the error leaves them a meaning."""
    return figure(score, 0 if score.error >= 2 or abs(score.value) >= 100 else 1, signed=True)


def advice_text(outlook: Outlook, say: Translator) -> str:
    best, limit = outlook.best, outlook.limit
    key = "bid.best" if best.score.value > 0 else "bid.all_lose"
    text = say(key, bid=best.contract, score=score_text(best.score))
    if limit and limit is not best:
        text += " " + say("bid.limit", bid=limit.contract, score=score_text(limit.score))
    return text


def bid_header(say: Translator) -> list[str]:
    makes = say("bid.makes")
    return ["", say("bid.as_bid"), makes, say("bid.as_contract"), makes]


def bid_rows(outlook: Outlook, say: Translator) -> list[list[str]]:
    return [
        [say("analysis.contract", contract=bid.contract), *_figures(bid), *_figures(contract)]
        for bid, contract in zip(outlook.bids, outlook.contracts, strict=True)
    ]


def _figures(worth: Worth) -> tuple[str, str]:
    return score_text(worth.score), percent(worth.chance, 0)


def named_text(bid: Worth, say: Translator) -> str:
    """The contracts that a bid most often ends in; nothing for a misère, which stays one."""
    named = ", ".join(
        f"{say('analysis.contract', contract=contract)} {percent(Estimate(talons / TALONS), 0)}"
        for contract, talons in bid.named()[:_MOST_NAMED]
    )
    return say("bid.named", contracts=named) if named and bid.contract != MISERE else ""


def card_cells(bid: Worth, say: Translator) -> list[list[str]]:
    """Each card that the talon may hold and the score with it, from the most welcome."""
    return [
        [say("analysis.card", card=card), figure(score, 0, signed=True)]
        for card, score in bid.by_card()
    ]


def call_text(call: WhistCall, say: Translator) -> str:
    return say(f"whist.calls.{call.value}")


def verdict_text(verdict: Verdict, say: Translator) -> str:
    best, second = verdict.calls[:2]
    key = "whist.best" if second.behind.value > second.behind.error else "whist.close"
    best_call, other = call_text(best.call, say), call_text(second.call, say)
    return say(key, call=best_call, other=other, margin=figure(second.behind))


def call_rows(verdict: Verdict, say: Translator) -> list[list[str]]:
    """With their header."""
    rows = [[call_text(each.call, say), figure(each.score, signed=True)] for each in verdict.calls]
    return [["", say("whist.score")], *rows]


def chances_text(verdict: Verdict, say: Translator) -> str:
    return say("whist.chances", enough=percent(verdict.enough, 0), down=percent(verdict.down, 0))
