"""Score sheets for the tests: one that is worked out, and random ones."""

from tui_bridge.game import Strain
from tui_bridge.game.scoring.house_rules import RULE_CHOICES, HouseRules
from tui_bridge.game.scoring.outcomes import AllPassOutcome, ContractOutcome, WhistCall
from tui_bridge.game.scoring.score_sheet import Row, ScoreSheet

WHIST, PASS, HALF = WhistCall
FRIDAY = """\
preferans sheet 1
title: Friday
players: Anna, Boris, Vera
target: 10
convention: sochi

Anna 8H (8), Boris whist (1), Vera whist (1)
Boris 7S (5), Vera pass, Anna whist  # no luck
all-pass Anna 2, Boris 3, Vera 5
Vera 6NT, Anna pass, Boris half
Anna misere (0)
"""
# The misère leaves Anna six over the target, which go to Vera for 60 whists.
FRIDAY_FIGURES = {
    "pool": [10, 0, 8],
    "mountain": [2, 11, 5],
    "whists": [[0, 28, 60], [6, 0, 4], [6, 8, 0]],
    "scores": [156, -136, -20],
}


def random_sheet(rng, deals=25):
    rules = HouseRules(**{name: rng.choice(values) for name, values in RULE_CHOICES.items()})
    names = rng.sample(["Ann", "Ann Lee", "В", "Рома", "P", "Player 2"], rng.choice([3, 4]))
    sheet = ScoreSheet(tuple(names), rules, rng.choice([0, 4, 20]))
    for index in range(deals):
        sheet = sheet.with_row(index, _random_row(rng, sheet))
    return sheet


def _random_row(rng, sheet):
    dealer, has_four = rng.choice(sheet.players), len(sheet.names) == 4
    if rng.random() < 0.3:
        talon = [rng.randint(0, 2 * sheet.rules.talon_sets_suits)] * has_four
        places = sheet.clockwise(dealer + 1 if has_four else 0, dealer)
        return Row(AllPassOutcome((*_split(rng, 10 - sum(talon)), *talon)), places)
    places = sheet.clockwise(rng.choice([n for n in sheet.players if n != dealer]), dealer)
    level, tricks = rng.choice([0, 6, 7, 8, 9, 10]), _split(rng, 10)
    if not level:
        return Row(ContractOutcome(0, tricks[: rng.choice([1, 3])], (), Strain.MISERE), places)
    choices = [(WHIST, WHIST), (WHIST, PASS), (PASS, WHIST), (PASS, PASS)]
    choices += [(PASS, HALF)] * (level < 8) + [()] * (not sheet.rules.owed(level))
    calls, strain = rng.choice(choices), rng.choice([None, Strain.SPADES, Strain.HEARTS])
    if calls and WHIST not in calls:
        tricks = ()
    elif PASS in calls and rng.random() < 0.5:
        tricks = tricks[:1]
    return Row(ContractOutcome(level, tricks, calls, strain), places)


def _split(rng, tricks):
    first = rng.randint(0, tricks)
    second = rng.randint(0, tricks - first)
    return first, second, tricks - first - second
