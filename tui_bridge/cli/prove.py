"""`tui-bridge prove`."""

from contextlib import closing

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import encoding_option, subcommand, threads_option
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.kinds import task_record
from tui_bridge.study.library import composed_folders
from tui_bridge.study.proof import prove


@subcommand("prove", examples=["tui-bridge prove", "tui-bridge prove --sample 20 --seed 3"])
@click.argument("sources", nargs=-1, metavar="[SOURCE]...", type=click.Path(allow_dash=True))
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Prove only so many.")
@click.option("--seed", type=int, default=0, metavar="N", help="Chooses the sample.")
@encoding_option
@threads_option
def command(console: Console, sources: tuple[str, ...], sample: int | None, seed: int) -> None:
    """Prove the target, key, grade and themes of problems again: by default, the library's."""
    entries = list(console.entries(sources or map(str, composed_folders())))
    if sample:
        chosen = Dice(str(seed)).shuffled(range(len(entries)))[:sample]
        entries = [entries[index] for index in sorted(chosen)]
    proved = 0
    with (
        console.progress(console.say("prove.progress"), len(entries)) as bar,
        closing(prove((e.problem for e in entries), console.threads, console.stop)) as verdicts,
    ):
        for entry, faults in zip(entries, verdicts, strict=True):
            bar.advance()
            proved += not faults
            for fault in faults:
                console.fault(entry.place(fault))
            if console.json:
                texts = [console.say.tell(fault) for fault in faults]
                console.emit(
                    task_record(entry.problem) | {"proved": not faults, "faults": texts}, ""
                )
    if not console.json:
        console.print(console.say("prove.summary", proved=proved, total=len(entries)))
