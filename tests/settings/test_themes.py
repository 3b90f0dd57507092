import pytest
from rich.color import Color

from tui_bridge.settings.catalogue import own_folder
from tui_bridge.settings.themes import load_theme, theme_names
from tui_bridge.support.store.atomic import write_atomically

IN_COLOUR = ["baize", "dark", "four_colour", "high_contrast", "light"]
SUITS = ("spades", "hearts", "diamonds", "clubs")
INKS = (*SUITS, "foreground", "muted", "accent", "good", "bad", "warning", "best")


def contrast(ink, paper):
    """As WCAG defines it."""

    def luminance(colour):
        parts = Color.parse(colour).triplet.normalized
        linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return sum(w * p for w, p in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    low, high = sorted(map(luminance, (ink, paper)))
    return (high + 0.05) / (low + 0.05)


def test_six_themes_name_the_same_colours():
    assert theme_names() == [*IN_COLOUR, "monochrome"]
    for name in theme_names():
        faults = []
        theme = load_theme(name, faults)
        assert not faults
        assert theme.colours.keys() == theme.sixteen.keys() == load_theme("dark").colours.keys()


@pytest.mark.parametrize("name", IN_COLOUR)
def test_every_ink_can_be_read_on_its_paper(name):
    colours = load_theme(name).colours
    pairs = [(ink, paper) for ink in INKS for paper in ("background", "table")]
    pairs += [(f"card_{suit}", "card") for suit in SUITS]
    pairs += [("foreground", paper) for paper in ("cursor", "surface", "panel", "cold", "hot")]
    least = 6 if name == "high_contrast" else 4.2
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < least] == []


def test_a_users_theme_takes_what_it_lacks_from_its_base():
    own = 'base = "light"\n[colours]\nhearts = "#FF00AA"\nclubs = "greenish"\n'
    write_atomically(own_folder("themes") / "mine.toml", own)
    faults = []
    theme = load_theme("mine", faults)
    assert theme.colours == load_theme("light").colours | {"hearts": "#ff00aa"}
    assert not theme.dark
    assert [fault.values["name"] for fault in faults] == ["clubs"]


@pytest.mark.parametrize("content", [None, "not toml", 'base = "mine"', "colours = 3"])
def test_a_missing_or_broken_theme_is_the_default(content):
    if content:
        write_atomically(own_folder("themes") / "mine.toml", content)
    assert load_theme("mine").colours == load_theme("dark").colours
