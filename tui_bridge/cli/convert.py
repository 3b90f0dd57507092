"""`tui-bridge convert`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

import click

from tui_bridge import formats
from tui_bridge.analysis.exhibit_solving import exhibits
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import Target, sources_argument, subcommand, threads_option
from tui_bridge.cli.usage import say
from tui_bridge.formats.batch import own_targets, read_for_target
from tui_bridge.formats.losses import is_skip
from tui_bridge.formats.registry import ALL_FORMATS
from tui_bridge.formats.replacing.guard import refuse_own_input
from tui_bridge.formats.writing import write_stream
from tui_bridge.game import Problem
from tui_bridge.publish import PAPERS, PUBLISHERS, Options, publish_to, publisher_for
from tui_bridge.publish.exhibit import PER_PAGE
from tui_bridge.study.commentary import noted_line
from tui_bridge.support.errors import BridgeError, Message

_STDOUT = Path("-")
_BYTES_IN_MEMORY = 16 << 20
_EXAMPLES = [
    "tui-bridge convert match.lin -o match.pbn",
    "tui-bridge convert lessons/ extra.bts -o all.pbn",
    "tui-bridge convert lessons/ --each --format lin -o for-bbo/",
    "tui-bridge convert club.pbn -o hands.pdf --per-page 18 --trick-table",
    "tui-bridge convert club.pbn --format diagram -o -",
]


@subcommand("convert", examples=_EXAMPLES)
@sources_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=Target(allow_dash=True),
    help="The file to write, or - for standard output. With --each, a folder.",
)
@click.option(
    "--format",
    "name",
    type=click.Choice([*ALL_FORMATS, *PUBLISHERS], case_sensitive=False),
    help="In place of the format that the extension names.",
)
@click.option("--each", is_flag=True, help="Write each source file into a file of its own.")
@click.option("--title", default="", help="A heading for html, pdf and diagram.")
@click.option("--cards", is_flag=True, help="Card pictures in html.")
@click.option("--best-move", is_flag=True, help="Add the best card and its tricks.")
@click.option("--trick-table", is_flag=True, help="Add the trick table.")
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), help="For pdf.")
@click.option(
    "--per-page",
    type=click.Choice(PER_PAGE),
    help="Boards on a page of pdf: hand records, with comments, or with the play.  [default: 6]",
)
@click.option("--handouts", is_flag=True, help="In pdf: sheets for each seat, and the teacher's.")
@click.option("--letters", is_flag=True, help="S H D C for the suits in a diagram.")
@threads_option
def command(
    console: Console,
    sources: tuple[str, ...],
    output: Path,
    name: str | None,
    each: bool,
    **looks: Any,
) -> None:
    """Write problems in another format, or publish them.

    The format follows the extension: .pbn, .lin, .bts, .pts, .txt (Deep Finesse), .url (handviewer
    links), .html, .pdf, .png or .svg, and for dealing machines .bri, .dge, .dup or .dlm. Whatever
    it cannot hold is named on standard error.
    """
    name = name or _format_named_by(output)
    _refuse_unused(name, looks)
    if looks["handouts"] and looks["per_page"]:
        raise click.UsageError(console.say("usage.handouts_per_page"))
    looks["paper"] = looks["paper"] or console.preferences.paper
    looks["per_page"] = looks["per_page"] or Options.per_page
    converter = _Converter(console, name, Options(**looks))
    if not each:
        converter.convert(sources, output)
    elif output == _STDOUT or "-" in sources:
        raise click.UsageError(console.say("usage.each_needs_files"))
    else:
        converter.convert_each(list(map(Path, sources)), output)


def _format_named_by(output: Path) -> str:
    if chosen := formats.format_of(output) or publisher_for(output):
        return chosen.name
    raise click.UsageError(say("usage.no_format", path=str(output)))


def _refuse_unused(name: str, looks: dict[str, Any]) -> None:
    usable = PUBLISHERS[name].options if name in PUBLISHERS else ()
    for option, value in looks.items():
        if value and option not in usable:
            others = ", ".join(p.name for p in PUBLISHERS.values() if option in p.options)
            flag = option.replace("_", "-")
            raise click.UsageError(
                say("usage.other_format", option=flag, formats=others, format=name)
            )


@dataclass
class _Converter:
    console: Console
    name: str
    options: Options
    written: int = 0
    """Files, in all."""
    _count: int = 0

    def convert(self, sources: Sequence[str | Path], to: Path, may_be_stray: bool = False) -> None:
        if self.name in PUBLISHERS and to != _STDOUT:
            refuse_own_input(to, sources)
        stop, encoding = self.console.stop, self.console.encoding
        problems = self._problems(read_for_target(sources, to, stop, may_be_stray, encoding))
        if first := next(problems, None):
            write = self._publish if self.name in PUBLISHERS else self._write
            write(chain([first], problems), to)

    def convert_each(self, sources: list[Path], folder: Path) -> None:
        console, name, named = self.console, self.name, set(sources)
        publisher = PUBLISHERS.get(name)
        extension = publisher.extension if publisher else ALL_FORMATS[name].extensions[0]
        for source, target in own_targets(sources, folder, extension):
            try:
                self.convert([source], target, may_be_stray=source not in named)
            except BridgeError as error:
                console.fault(error.message.at(str(source)))
        if not (self.written or console.faults):
            console.fault(Message("formats.no_problems", file=", ".join(map(str, sources))))

    def _problems(self, results: Iterable[formats.Entry | Message]) -> Iterator[Problem]:
        self._count = 0
        with self.console.progress(self.console.say("cli.problems_done")) as bar:
            for entry in self.console.sifted(results):
                self._count += 1
                bar.advance()
                yield entry.problem

    def _write(self, problems: Iterator[Problem], to: Path) -> None:
        if to == _STDOUT:
            # Nothing is printed unless all goes well, and a long text waits on the disk.
            with SpooledTemporaryFile(_BYTES_IN_MEMORY) as spool:
                losses = write_stream(spool, problems, self.name)
                spool.seek(0)
                while block := spool.read(_BYTES_IN_MEMORY):
                    self.console.write_bytes(block)
        else:
            losses = formats.write_file(to, problems, self.name)
        self.console.tell_losses(losses, None if to == _STDOUT else to)
        self._report(
            to, self._count - sum(loss.values["count"] for loss in filter(is_skip, losses))
        )

    def _publish(self, problems: Iterator[Problem], to: Path) -> None:
        console, publisher = self.console, PUBLISHERS[self.name]
        # Too many are refused before any is solved.
        held = publisher.gathered(problems)
        shown = exhibits(
            held, self.options, console.stop, console.threads, console.memory_mb, noted_line
        )
        if to == _STDOUT:
            console.write_bytes(
                publisher.render(list(shown), console.say, self.options, console.stop)
            )
            return
        paths = publish_to(
            to, publisher, shown, console.say, self.options, console.stop, console.warn
        )
        for path in paths:
            self._report(path, self._count // len(paths))

    def _report(self, path: Path, count: int) -> None:
        self.written += 1
        if path != _STDOUT and path.is_file():
            text = self.console.say("cli.convert.written", path=str(path), count=count)
            self.console.emit({"file": str(path), "problems": count}, text)
