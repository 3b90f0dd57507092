"""Conditions for common openings. Their titles are `dealing.preset.<name>` in `lng/`."""

from tui_bridge.game import BRIDGE, PREFERANS, Game

_NO_NO_TRUMP = "not (15-17 balanced) not (20-21 balanced)"


def _longer(suit: str, other: str, lengths: range, *, or_equal: bool) -> str:
    """`suit` has one of some lengths or more, and `other` is shorter, or at most as long."""
    options = (f"{n}+ {suit} 0-{n if or_equal else n - 1} {other}" for n in lengths)
    return f"({' or '.join(options)})"


def _longest_major(suit: str, other: str, *, or_equal: bool) -> str:
    return f"12-21 {_longer(suit, other, range(5, 8), or_equal=or_equal)} {_NO_NO_TRUMP}"


_BRIDGE = {
    "one_no_trump": "15-17 balanced",
    "weak_no_trump": "12-14 balanced",
    "two_no_trump": "20-21 balanced",
    "one_spade": _longest_major("spades", "hearts", or_equal=True),
    "one_heart": _longest_major("hearts", "spades", or_equal=False),
    "one_minor": f"12-21 not (5+ major) {_NO_NO_TRUMP}",
    "two_clubs": "22+",
    "strong_club": "16+",
    "weak_two": "5-10 (HH(4-4)X.(0-3)X.. or (0-3)X.HH(4-4)X..) not (5+ minor)",
    "three_level": "5-10 7 any not (7 minor 4+ major)",
    "gambling": "9-12 ((0-0)G.(0-0)G.AKQ(4-5)X.(0-0)G or (0-0)G.(0-0)G.(0-0)G.AKQ(4-5)X)",
    "three_suiter": "11-15 4441 5440",
}
_PREFERANS = {
    "six_game": "{AKXXX}.{AKXXX}.{AKXXX}.{AKXXX}",
    "two_suits": "AXXXB.AXXXB..",
    "long_suit": "6+ any",
    "misere": "7(0-0)G.7(0-0)G.7(0-0)G.(0-0)G",
}


def presets_of(game: Game) -> dict[str, str]:
    """The text of each preset for one hand, by name."""
    return {BRIDGE: _BRIDGE, PREFERANS: _PREFERANS}[game]
