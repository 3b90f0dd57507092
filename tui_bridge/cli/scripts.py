"""What `deal` and `simulate` do with a Dealer script."""

import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from tui_bridge.analysis.script_solving import mix_with_solver
from tui_bridge.cli.console import Console
from tui_bridge.dealing import Conditions, Mix
from tui_bridge.dealing.boards import MOST_BOARDS, board_of
from tui_bridge.dealing.errors import OutOfTriesError
from tui_bridge.dealing.script.program import PRINTED
from tui_bridge.dealing.script.script import MOST_BYTES, Script
from tui_bridge.formats import limits, read_file_text
from tui_bridge.formats.decoding import decode
from tui_bridge.support.errors import AmbiguousError
from tui_bridge.support.stop import Stopped

Dealt = TypeVar("Dealt")


def with_script(console: Console, mix: Mix, path: Path | None) -> Mix:
    """With the script of --script in every part, and the solver handed to every script."""
    if path:
        if any(part.script for part, _ in mix.parts):
            raise AmbiguousError("script.two_scripts")
        script = Script(_text_of(path, console.encoding), str(path))
        mix = Mix(tuple((replace(part, script=script), share) for part, share in mix.parts))
    return mix_with_solver(mix, console.memory_mb)


def only_script(mix: Mix) -> Script | None:
    """In a mix of several parts, scripts give only their conditions, dealer and vulnerability."""
    return mix.parts[0][0].script if len(mix.parts) == 1 else None


def seed_of(mix: Mix, seed: int | None) -> int | None:
    script = only_script(mix)
    return script.program.seed if script and seed is None else seed


def with_count(mix: Mix, boards: int | None) -> tuple[Mix, int]:
    """Without --boards, a script says how many to produce and how many to try."""
    script = only_script(mix)
    if boards or not script:
        return mix, boards or 1
    limited = replace(mix.parts[0][0], script=replace(script, most_tries=script.program.generate))
    return Mix.of(limited), min(script.program.produce or PRINTED, MOST_BOARDS)


def till_out_of_tries(console: Console, dealt: Iterator[Dealt]) -> Iterator[Dealt]:
    """Fewer boards than a script asks for are worth a warning; only none is a fault."""
    try:
        yield from dealt
    except OutOfTriesError as error:
        if not error.message.values["found"]:
            raise
        console.warn(error.message)


def run_actions(
    console: Console, conditions: Conditions, boards: int | None, first_board: int, seed: int | None
) -> None:
    """Ctrl+C still prints the figures so far."""
    from tui_bridge.dealing.script.run import Run
    from tui_bridge.formats.pbn.stencil import Stencil

    def pbn_writer() -> Stencil:
        return Stencil(partial(board_of, conditions, frozenset()), first_board)

    with console.progress(console.say("dealing.dealing")) as bar:
        run = Run(conditions, boards, first_board, seed, lambda: pbn_writer().games, console.stop)
        try:
            with closing(run.texts(console.threads)) as texts:
                for text in texts:
                    bar.update(run.produced, run.wanted)
                    console.write_text(text)
        except (Stopped, KeyboardInterrupt):
            console.write_text(run.ending())
            raise
    console.write_text(run.ending())
    for note in run.notes():
        (console.warn if run.produced else console.fault)(note)


def _text_of(path: Path, encoding: str | None) -> str:
    if str(path) != "-":
        return read_file_text(path, MOST_BYTES, encoding)
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    limits.check_size(len(data), MOST_BYTES)
    return decode(data, encoding)
