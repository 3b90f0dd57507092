"""`tui-bridge bid`."""

from typing import Any

import click

from tui_bridge.analysis.bidding import wording
from tui_bridge.analysis.bidding.outlook import TALONS, Outlook, Worth
from tui_bridge.analysis.discard.talon import Lead
from tui_bridge.analysis.wording import stakes_text
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import runner_options, subcommand
from tui_bridge.cli.stakes import preferans_options
from tui_bridge.cli.tables import grid
from tui_bridge.cli.ten_cards import hand_argument, lead_option, read_ten, seed_option
from tui_bridge.game import PREFERANS
from tui_bridge.game.scoring import DEFAULT_WHIST, Stakes, Whist
from tui_bridge.support.errors import Translator

_CARDS_A_ROW = 6


@subcommand(
    "bid",
    examples=[
        "tui-bridge bid AKJ8.KQ9.A7.8",
        'tui-bridge bid "♠В987 ♣7 ♦108 ♥Д97" --lead left --convention leningrad',
    ],
)
@hand_argument
@lead_option
@preferans_options(DEFAULT_WHIST)
@click.option(
    "--effort",
    type=click.FloatRange(0.01, 100),
    default=1,
    show_default=True,
    help="Times the usual work. Four times as much halves the errors.",
)
@seed_option
@runner_options
def command(
    console: Console,
    words: tuple[str, ...],
    lead: Lead,
    players: int,
    whist: Whist,
    effort: float,
    seed: int,
) -> None:
    """Preferans: what each bid and contract is worth on ten cards, over all 231 talons.

    The discard is chosen without seeing the other hands, and the play is with open cards.
    """
    from tui_bridge.analysis.bidding.bids import weigh_bids

    hand, say = read_ten(console, words), console.say
    stakes = Stakes(PREFERANS, players=players, whist=whist, rules=console.rules)
    with console.runner() as runner, console.progress(say("bid.title"), 100) as bar:
        outlooks = weigh_bids(hand, lead, stakes, runner, console.stop, effort=effort, seed=seed)
        for outlook in outlooks:
            so_far = f"{say.word(outlook.best.contract)} {wording.score_text(outlook.best.score)}"
            bar.update(round(100 * outlook.share_done), note=so_far)
    terms = [
        console.notation.hand(hand),
        say(f"discard.leads.{lead.value}"),
        stakes_text(stakes, say),
    ]
    record = {"hand": hand, "lead": lead.value, "open_cards": True, **_record(outlook)}
    console.emit(record, "\n".join([" · ".join(terms), *_lines(outlook, say)]))


def _record(outlook: Outlook) -> dict[str, Any]:
    best, limit = outlook.best, outlook.limit
    return {
        "talons": TALONS,
        "contracts": _ranked(outlook.contracts),
        "bids": _ranked(outlook.bids),
        "best": best.contract,
        "limit": limit and limit.contract,
        "by_card": [{"card": c, "score": e.value, "error": e.error} for c, e in best.by_card()],
        "by_talon": [
            {"talon": list(talon), "contract": named, "score": score.value, "error": score.error}
            for talon, named, score in sorted(best.talons, key=lambda after: -after.score.value)
        ],
    }


def _ranked(worths: tuple[Worth, ...]) -> list[dict[str, Any]]:
    return [
        {
            "contract": worth.contract,
            "chance": worth.chance.value,
            "score": worth.score.value,
            "error": worth.score.error,
            "chance_error": worth.chance.error,
        }
        for worth in sorted(worths, key=lambda worth: -worth.score.value)
    ]


def _lines(outlook: Outlook, say: Translator) -> list[str]:
    best = outlook.best
    cards = [" ".join(cells) for cells in wording.card_cells(best, say)]
    cards += [""] * (-len(cards) % _CARDS_A_ROW)
    rows = [cards[start : start + _CARDS_A_ROW] for start in range(0, len(cards), _CARDS_A_ROW)]
    return [
        *filter(None, [wording.advice_text(outlook, say), wording.named_text(best, say)]),
        "",
        say("bid.by_card", bid=best.contract),
        grid(rows, left=_CARDS_A_ROW),
        "",
        grid(wording.bid_rows(outlook, say), wording.bid_header(say)),
        "",
        say("bid.columns"),
        say("bid.done"),
    ]
