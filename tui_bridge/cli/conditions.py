"""The options that put conditions on deals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import SEAT
from tui_bridge.dealing import Conditions, Holder, Mix
from tui_bridge.dealing.saved import MOST_BYTES, from_text
from tui_bridge.dealing.terms import all_of
from tui_bridge.formats import read_file_text
from tui_bridge.game import Seat
from tui_bridge.support.errors import BridgeError

Command = TypeVar("Command", bound=Callable[..., Any])

_EXAMPLES = {
    Holder.NORTH: ", such as '15-17 balanced', '5+ hearts 11-21' or 'AKXXX.VOID..'",
    Holder.NORTH_SOUTH: " together, such as '25+ 8+ major'",
    Holder.EAST_WEST: " together",
}

seed_option = click.option(
    "--seed", type=int, metavar="N", help="Repeat a set.  [default: 128 bits from the system]"
)


def seat_options(command: Command) -> Command:
    """--north to --east-west. A flag given twice asks for both."""
    for holder in reversed(Holder):
        name = holder.key.replace("_", "-")
        about = f"Conditions on {name.title()}{_EXAMPLES.get(holder, '')}."
        command = click.option(f"--{name}", metavar="TEXT", multiple=True, help=about)(command)
    return command


def mix_options(command: Command) -> Command:
    """All that `mix_from` reads."""
    options = [
        seat_options,
        click.option(
            "--conditions",
            "line",
            metavar="LINE",
            help="Conditions shared as one line, such as 'N: 15-17 balanced; NS: 25+'.",
        ),
        click.option(
            "--recipe",
            "files",
            type=click.Path(path_type=Path, readable=False),
            multiple=True,
            help="A file of saved conditions. Several make a mix, by the shares in them.",
        ),
        click.option("--preferans", is_flag=True, help="Deal preferans, with South absent."),
        click.option("--absent", type=SEAT, help="Deal preferans, with this seat absent."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def conditions_from(
    texts: Mapping[str, Sequence[str] | str | None], absent: Seat | None = None
) -> Conditions:
    """The conditions of `seat_options`. Text that cannot be read is wrong usage."""
    return _with_flags(Conditions(absent=absent), texts)


def mix_from(
    line: str | None, files: Sequence[Path], preferans: bool, absent: Seat | None, **texts: Any
) -> Mix:
    """The mix of `mix_options`. The seats' flags add to each of its parts."""
    parts = [p for f in files for p in from_text(read_file_text(f, MOST_BYTES), str(f)).parts]
    if line is not None:
        try:
            parts.append((Conditions.from_line(line), 1))
        except BridgeError as error:
            raise _bad_flag("conditions", error) from None
    usual = Seat.SOUTH if preferans else None
    return Mix(
        tuple(
            (_with_flags(replace(part, absent=absent or part.absent or usual), texts), share)
            for part, share in parts or [(Conditions(), 1)]
        )
    )


def _with_flags(
    conditions: Conditions, texts: Mapping[str, Sequence[str] | str | None]
) -> Conditions:
    for holder in Holder:
        given = texts.get(holder.key) or ()
        for text in [given] if isinstance(given, str) else given:
            try:
                added = conditions.with_text(holder, text)[holder]
            except BridgeError as error:
                raise _bad_flag(holder.key.replace("_", "-"), error) from None
            conditions = conditions.with_term(holder, all_of([conditions[holder], added]))
    return conditions


def _bad_flag(name: str, error: BridgeError) -> click.BadParameter:
    say = click.get_current_context().ensure_object(Console).say
    return click.BadParameter(say.tell(error.message), param_hint=f"'--{name}'")
