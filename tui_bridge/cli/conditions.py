"""The options that put conditions on deals."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from tui_bridge.cli.options import (
    SEAT,
    Decorator,
    current_console,
    encoding_option,
    stacked,
    wrong_usage,
)
from tui_bridge.cli.scripts import with_script
from tui_bridge.dealing import Conditions, Holder, Mix
from tui_bridge.dealing.language.terms import all_of
from tui_bridge.dealing.saved import MOST_BYTES, from_text
from tui_bridge.formats import read_file_text
from tui_bridge.game import Seat

Texts = Mapping[str, Sequence[str]]

_EXAMPLES = {
    Holder.NORTH: ", such as '15-17 balanced', '5+ hearts 11-21' or 'AKXXX.VOID..'",
    Holder.NORTH_SOUTH: " together, such as '25+ 8+ major'",
    Holder.EAST_WEST: " together",
}

seed_option = click.option(
    "--seed", type=int, metavar="N", help="Repeat a set.  [default: 128 bits from the system]"
)


def _flag(holder: Holder) -> str:
    return holder.key.replace("_", "-")


def _seat_option(holder: Holder) -> Decorator:
    about = f"Conditions on {_flag(holder).title()}{_EXAMPLES.get(holder, '')}."
    return click.option(f"--{_flag(holder)}", metavar="TEXT", multiple=True, help=about)


seat_options = stacked(*map(_seat_option, Holder))
"""--north to --east-west. A flag given twice asks for both."""

mix_options = stacked(
    seat_options,
    click.option(
        "--conditions",
        "shared",
        metavar="LINE",
        multiple=True,
        help="Conditions shared as one line, such as 'N: 15-17 balanced; NS: 25+'. "
        "Several make a mix, in equal shares.",
    ),
    click.option(
        "--recipe",
        "files",
        type=click.Path(path_type=Path, readable=False),
        multiple=True,
        help="A file of saved conditions. Several make a mix, by the shares in them.",
    ),
    click.option(
        "--script",
        type=click.Path(path_type=Path, readable=False, allow_dash=True),
        help="A script in the language of Dealer; - reads it from standard input.",
    ),
    encoding_option,
    click.option("--preferans", is_flag=True, help="Deal preferans, with South absent."),
    click.option("--absent", type=SEAT, help="Deal preferans, with this seat absent."),
)
"""All that `mix_from` reads."""


def conditions_from(texts: Texts, absent: Seat | None = None) -> Conditions:
    """The conditions of `seat_options`. Text that cannot be read is wrong usage."""
    return _with_flags(Conditions(absent=absent), texts)


def mix_from(
    shared: Sequence[str],
    files: Sequence[Path],
    script: Path | None,
    preferans: bool,
    absent: Seat | None,
    **texts: Any,
) -> Mix:
    """The mix of `mix_options`. The seats' flags add to each of its parts."""
    encoding = current_console().encoding
    recipes = (from_text(read_file_text(f, MOST_BYTES, encoding), str(f)) for f in files)
    parts = [part for recipe in recipes for part in recipe.parts]
    usual = Seat.SOUTH if preferans else None
    with wrong_usage("conditions"):
        parts += [(Conditions.from_line(line, absent or usual), 1) for line in shared]
    mix = Mix(
        tuple(
            (_with_flags(replace(part, absent=absent or part.absent or usual), texts), share)
            for part, share in parts or [(Conditions(), 1)]
        )
    )
    return with_script(current_console(), mix, script)


def _with_flags(conditions: Conditions, texts: Texts) -> Conditions:
    for holder in Holder:
        for text in texts[holder.key]:
            with wrong_usage(_flag(holder)):
                added = conditions.with_text(holder, text)[holder]
            conditions = conditions.with_term(holder, all_of([conditions[holder], added]))
    return conditions
