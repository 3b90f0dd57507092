"""What the commands' arguments have in common."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click
from click.shell_completion import CompletionItem

from tui_bridge.cli.console import Console
from tui_bridge.cli.process import stop_on_interrupt
from tui_bridge.game import Card, Contract, Seat, Strain
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stopped

MOST_THREADS = 1024


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """A value read by one of the game's parsers. What that refuses is wrong usage."""

    def __init__(self, name: str, parse: Callable[[str], Any], hints: Sequence[Any] = ()) -> None:
        self.name, self._parse, self._hints = name, parse, [str(hint) for hint in hints]

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except BridgeError as error:
            self.fail(_console().say.tell(error.message), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(hint) for hint in self._hints if hint.startswith(incomplete)]


def _parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.replace(",", " ").split()))


SEAT = Parsed("seat", Seat.parse, list(Seat))
STRAIN = Parsed("strain", Strain.parse, list(Strain))
CONTRACT = Parsed("contract", Contract.parse)
CARDS = Parsed("cards", _parse_cards)


def _console() -> Console:
    return click.get_current_context().ensure_object(Console)


sources_argument = click.argument(
    "sources",
    nargs=-1,
    required=True,
    metavar="SOURCE...",
    shell_complete=lambda ctx, param, incomplete: [CompletionItem(incomplete, type="file")],
)
threads_option = click.option(
    "--threads",
    type=click.IntRange(1, MOST_THREADS),
    metavar="N",
    callback=lambda ctx, param, value: value or _console().threads,
    help="Threads to search on.  [default: every core, or the preference]",
)


def subcommand(
    name: str, examples: Sequence[str] = ()
) -> Callable[[Callable[..., None]], click.Command]:
    """Make a command that has --json and is handed a `Console` before its arguments."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @wraps(function)
        def run(as_json: bool, **arguments: Any) -> None:
            console = _console()
            console.json = as_json
            _run(console, lambda: function(console, **arguments))

        epilog = "\n  ".join(["\b\nExamples:", *examples]) if examples else None
        command = click.command(name, epilog=epilog)(run)
        about = "Write one JSON object a line."
        command.params.append(click.Option(["--json", "as_json"], is_flag=True, help=about))
        return command

    return decorate


def _run(console: Console, work: Callable[[], None]) -> None:
    stop_on_interrupt(console.stop)
    try:
        work()
    except BridgeError as error:
        console.fault(error.message)
    except Stopped:
        raise click.Abort from None
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        console.close_output()
    click.get_current_context().exit(1 if console.faults else 0)
