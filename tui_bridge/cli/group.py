"""The top command. It opens the app, or loads the one command that is asked for."""

import gc
import os
import sys
from collections.abc import Callable
from functools import reduce
from importlib import import_module
from typing import Any

import click
from click.shell_completion import CompletionItem

from tui_bridge import __version__
from tui_bridge.cli.usage import say

COMMANDS = {
    "show": "Show the problems in files.",
    "solve": "Value every legal card and give a best line.",
    "table": "Work out the trick table and par.",
    "review": "Find what each played card cost.",
    "results": "Score a match or an evening, and find where it was lost.",
    "layouts": "Solve every layout of two hidden hands.",
    "bid": "Find what to bid on ten preferans cards.",
    "whist": "Choose between whist and pass in preferans.",
    "discard": "Find the best preferans discard.",
    "all-pass": "Solve a preferans deal that all have passed.",
    "advise": "Advise a card without seeing the hidden hands.",
    "play": "Let the computer play on, each seat on what it can see.",
    "suit": "Find the best play of a single suit.",
    "deal": "Deal boards, with or without conditions.",
    "simulate": "Compare contracts or leads over many deals.",
    "convert": "Write problems in another format, or publish them.",
    "score": "Score a contract.",
    "sheet": "Add up and settle a preferans score sheet.",
    "movement": "Rate, make or improve a duplicate movement.",
    "evening": "Start a club evening's file, and print its papers.",
    "compose": "Compose new problems.",
    "prove": "Check that problems are sound.",
    "paths": "Show where preferences, languages, themes and the cache live.",
}
"""Each is `command` in the module of its name. The summaries stand here to keep --help quick."""

_MOST_THREADS = 1024
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_EPILOG = """\b
Examples:
  tui-bridge
  tui-bridge club.pbn lessons/
  tui-bridge --unspoiled problems/
  tui-bridge praha.pbn --encoding cp1250
  tui-bridge solve "N:AQ.2.. .K.9.8 32...A K5.A.." --strain NT --leader S
  tui-bridge convert match.lin -o match.pbn

\b
Completion in bash (likewise zsh_source and fish_source):
  eval "$(_TUI_BRIDGE_COMPLETE=bash_source tui-bridge)"
"""


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = cmd_name.replace("-", "_")
        # Imports and big files make many objects and no garbage: tracing them adds a tenth.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        command: click.Command = import_module(f"tui_bridge.cli.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in COMMANDS:
            return super().resolve_command(ctx, args)
        if not ctx.resilient_parsing:
            _refuse_misspelt_command(ctx, args[0])
        return "", _open_app, args

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        if incomplete.startswith("-"):
            return click.Command.shell_complete(self, ctx, incomplete)
        names = [name for name in COMMANDS if name.startswith(incomplete)]
        commands = [CompletionItem(name, help=COMMANDS[name]) for name in names]
        return commands or [CompletionItem(incomplete, type="file")]


def _refuse_misspelt_command(ctx: click.Context, word: str) -> None:
    if word.isalpha() and not os.path.lexists(word):
        from difflib import get_close_matches

        guesses = get_close_matches(word.lower(), COMMANDS, n=1)
        hints = [say("usage.guess", possibility=repr(guess)) for guess in guesses]
        ctx.fail(" ".join([say("usage.no_command_or_file", name=word), *hints]))


def _take_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name:  # Otherwise the app starts without the commands' imports.
        import_module("tui_bridge.cli.options").take_encoding(ctx, param, name)
    return name


def _app_options(command: Callable[..., None]) -> Callable[..., None]:
    """They may stand before the paths, where the top command reads them, or after."""
    options = (
        click.option("--unspoiled", is_flag=True, help="Practise the files, their answers hidden."),
        click.option(
            "--threads",
            type=click.IntRange(1, _MOST_THREADS),
            metavar="N",
            help="Threads to search on.",
        ),
        click.option(
            "--encoding",
            metavar="NAME",
            callback=_take_encoding,
            help="Read files in this encoding.",
        ),
    )
    return reduce(lambda done, option: option(done), options, command)


@click.command(add_help_option=False)
@_app_options
@click.argument("paths", nargs=-1, type=click.Path(readable=False))
@click.pass_context
def _open_app(ctx: click.Context, /, paths: tuple[str, ...], **after: Any) -> None:
    options = {name: after.get(name) or value for name, value in ctx.find_root().params.items()}
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        from tui_bridge.cli.console import Console

        console = Console()
        console.warn(console.say("cli.no_terminal"))
        sys.exit(2)
    import_module("tui_bridge.ui").run(list(paths), **options)


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    subcommand_metavar="[PATH... | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=_EPILOG,
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@_app_options
@click.pass_context
def root(ctx: click.Context, /, **options: Any) -> None:
    """A card-play studio for bridge and preferans.

    With no command, open the app on the given files and folders. The commands do the same work
    without a screen; each has its own --help.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(_open_app, paths=())
    elif ctx.invoked_subcommand and any(options.values()):
        ctx.fail(say("usage.options_after", command=ctx.invoked_subcommand))
