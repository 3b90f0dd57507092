"""What the commands' arguments have in common."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce, wraps
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from tui_bridge.cli.console import Console
from tui_bridge.cli.process import stop_on_interrupt
from tui_bridge.game import Contract, Seat, Strain
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.settings.preferences import RANGES
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stopped

Decorator = Callable[[Any], Any]


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """A value read by one of the game's parsers. What that refuses is wrong usage."""

    def __init__(self, name: str, parse: Callable[[str], Any], hints: Sequence[Any] = ()) -> None:
        self.name, self._parse, self._hints = name, parse, [str(hint) for hint in hints]

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except BridgeError as error:
            self.fail(current_console().say.tell(error.message), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(hint) for hint in self._hints if hint.startswith(incomplete)]


class Target(click.Path):
    """A file or folder that the command writes."""

    def __init__(self, **kinds: Any) -> None:
        super().__init__(path_type=Path, readable=False, **kinds)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if ctx and value != "-":
            ctx.ensure_object(Console).writes_files = True
        return super().convert(value, param, ctx)


@contextmanager
def wrong_usage(flag: str | None = None) -> Iterator[None]:
    """A fault in the block lies in the arguments, or in the one flag, and ends with status 2."""
    try:
        yield
    except BridgeError as error:
        text = current_console().say.tell(error.message)
        if flag:
            raise click.BadParameter(text, param_hint=f"'--{flag}'") from None
        raise click.UsageError(text) from None


def stacked(*options: Decorator) -> Decorator:
    """Several options as one decorator."""
    return lambda command: reduce(lambda done, option: option(done), reversed(options), command)


SEAT = Parsed("seat", Seat.parse, list(Seat))
STRAIN = Parsed("strain", Strain.parse, list(Strain))
CONTRACT = Parsed("contract", Contract.parse)
CARDS = Parsed("cards", read_cards)


def current_console() -> Console:
    return click.get_current_context().ensure_object(Console)


def take_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    try:
        b"\xff".decode(name or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter(current_console().say("cli.bad_encoding", name=name)) from None
    current_console().encoding = name


def _tell_console(ctx: click.Context, param: click.Parameter, value: object) -> None:
    if value is not None:
        setattr(current_console(), str(param.name), value)


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    expose_value=False,
    callback=take_encoding,
    help="Read files in this encoding, such as cp1250 or koi8-r.  [default: guessed]",
)
sources_argument = stacked(
    click.argument(
        "sources",
        nargs=-1,
        required=True,
        metavar="SOURCE...",
        shell_complete=lambda ctx, param, incomplete: [CompletionItem(incomplete, type="file")],
    ),
    encoding_option,
)
threads_option = click.option(
    "--threads",
    type=click.IntRange(1, RANGES["threads"][-1]),
    metavar="N",
    expose_value=False,
    callback=_tell_console,
    help="Threads to search on.  [default: every core, or the preference]",
)
_scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    expose_value=False,
    callback=_tell_console,
    help="Run on the Dask cluster with this scheduler, such as tcp://host:8786. "
    "Use it on a trusted network only.",
)
runner_options = stacked(threads_option, _scheduler_option)


def output_option(about: str, metavar: str | None = None) -> Decorator:
    return click.option("-o", "--output", type=Target(dir_okay=False), metavar=metavar, help=about)


def subcommand(
    name: str, examples: Sequence[str] = ()
) -> Callable[[Callable[..., None]], click.Command]:
    """Make a command that has --json and is handed a `Console` before its arguments."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @wraps(function)
        def run(as_json: bool, **arguments: Any) -> None:
            console = current_console()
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
        pass  # The reader, such as `head`, has all that it wants.
    except Exception:
        if not console.stop.is_set():
            raise
        raise click.Abort from None  # A library that was loading made its own error of ctrl+c.
    click.get_current_context().exit(1 if console.faults else 0)
