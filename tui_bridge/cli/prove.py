"""`tui-bridge prove`."""

from contextlib import closing

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import encoding_option, subcommand, threads_option
from tui_bridge.game import Problem
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.explanation import explain
from tui_bridge.study.goal import Goal, Judge
from tui_bridge.study.kinds import task_record
from tui_bridge.study.library import composed_folders
from tui_bridge.study.proof import prove
from tui_bridge.study.wording import full_title, task_of, tell_explanation


@subcommand("prove", examples=["tui-bridge prove", "tui-bridge prove --sample 20 --seed 3"])
@click.argument("sources", nargs=-1, metavar="[SOURCE]...", type=click.Path(allow_dash=True))
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Prove only so many.")
@click.option("--seed", type=int, default=0, metavar="N", help="Chooses the sample.")
@click.option("--explain", "explains", is_flag=True, help="Print each title and explanation too.")
@encoding_option
@threads_option
def command(
    console: Console, sources: tuple[str, ...], sample: int | None, seed: int, explains: bool
) -> None:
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
            told = _explained(console, entry.problem) if explains and not faults else {}
            if console.json:
                texts = [console.say.tell(fault) for fault in faults]
                verdict = {"proved": not faults, "faults": texts}
                console.emit(task_record(entry.problem) | verdict | told, "")
            elif told:
                problem = entry.problem
                setting = f"{task_of(problem, console.say)}\n{problem.position().remaining_deal()}"
                console.print(f"{told['title']}\n{setting}\n\n{told['explanation']}\n")
    if not console.json:
        console.print(console.say("prove.summary", proved=proved, total=len(entries)))


def _explained(console: Console, problem: Problem) -> dict[str, str]:
    task, title = problem.task, full_title(problem, console.say)
    if not (task and title):
        return {}
    with borrowed_solver() as solver:
        explanation = explain(problem, Judge(Goal(task.side, task.target), solver, console.stop))
    return {"title": title, "explanation": tell_explanation(explanation, console.say)}
