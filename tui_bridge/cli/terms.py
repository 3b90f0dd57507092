"""The options that replace a problem's strain, leader and declarer."""

from dataclasses import replace

import click

from tui_bridge.cli.options import SEAT, STRAIN, stacked
from tui_bridge.game import Problem, Seat, Strain

terms_options = stacked(
    click.option("--strain", type=STRAIN, help="S, H, D, C, NT or misere, in place of the file's."),
    click.option("--leader", type=SEAT, help="Who leads to the first trick."),
    click.option("--declarer", type=SEAT, help="Who declares; preferans needs one."),
)


def on_terms(
    problem: Problem, strain: Strain | None, leader: Seat | None, declarer: Seat | None
) -> Problem:
    """The problem as the options set it. Its played cards stay if they are all still legal."""
    if strain and strain is not problem.strain:
        problem = replace(problem, strain=strain, contract=None)
    if declarer and declarer is not problem.declarer:
        kept_leader = problem.leader if problem.game.needs_declarer else declarer.left
        problem = replace(problem.with_declarer(declarer), leader=kept_leader)
    if declarer:
        problem = problem.with_assumed_declarer(None)
    problem = replace(problem, leader=leader or problem.leader)
    fits = not problem.played or problem.with_legal_play().played == problem.played
    return problem if fits else replace(problem, play=(), played=0)
