"""The solver beside DDS: the same work in one run, turn about, by CPU time, one thread each.

python -m tests.benchmarks.solver --help
"""

import random
import statistics
import time
from itertools import product

import click

from tests.benchmarks import dds
from tests.deals import freak_deal, likely_contract
from tests.solver.test_samples import as_rows
from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.analysis.layouts.question import layouts_of
from tui_bridge.analysis.tables.solving import solve_table, solve_tables
from tui_bridge.compute.runner import Runner
from tui_bridge.formats import load
from tui_bridge.game import BRIDGE, SEATS, Deal, Hand, Position
from tui_bridge.solver import Solver, borrowed_solver
from tui_bridge.solver.workspace import solver_kernels

WARM_UP = Position.start(Deal.parse("N:A... K... Q... J..."), BRIDGE.strains[0], SEATS[0])

main = click.Group()


def timed(work, *arguments, clock=time.process_time):
    start = clock()
    return work(*arguments), clock() - start


def deals_from(number, seed, freaks=0.0):
    chance = random.Random(seed)
    for _ in range(number):
        yield freak_deal(chance) if chance.random() < freaks else Deal.shuffled(BRIDGE, chance)


def deal_options(command):
    command = click.option("--deals", default=500, show_default=True)(command)
    return click.option("--seed", default=1, show_default=True)(command)


def race(ours, theirs, jobs, solver):
    """Print the times and their ratio, and fail on the first answer that differs."""
    solver.tricks(WARM_UP)
    times, nodes = {"ours": [], "DDS": []}, solver.nodes
    for job in jobs:
        (answer, seconds), (expected, dds_seconds) = timed(ours, job), timed(theirs, job)
        if answer != expected:
            raise click.ClickException(f"{job}: we say {answer}, DDS {expected}")
        times["ours"].append(seconds)
        times["DDS"].append(dds_seconds)
    for name, seconds in times.items():
        ms = sorted(1000 * taken for taken in seconds)
        print(
            f"{name:>4}: {sum(seconds):.2f} s, mean {statistics.mean(ms):.1f} ms, median "
            f"{statistics.median(ms):.1f} ms, 99th percentile {ms[len(ms) * 99 // 100]:.0f} ms"
        )
    ratio, jobs_done = sum(times["DDS"]) / sum(times["ours"]), len(times["ours"])
    print(f"{jobs_done} agree; {ratio:.2f} times DDS; {solver.nodes - nodes:,} nodes")


def our_table(deal):
    cells = solve_table(deal, Runner(threads=1)).cells
    return {(cell.declarer, cell.strain): tricks for cell, tricks in cells.items()}


@main.command()
@deal_options
@click.option("--freaks", default=0.0, help="The share of goulash deals.")
@click.argument("files", nargs=-1)
def tables(deals, seed, freaks, files):
    """Full tables of random deals, or of the deals in FILES."""
    with borrowed_solver() as solver:
        pass  # One thread borrows this same solver again, so its nodes are the run's.
    jobs = [problem.deal for problem in load(*files)] or deals_from(deals, seed, freaks)
    race(our_table, dds.table, jobs, solver)


@main.command()
@deal_options
def leads(deals, seed):
    """Every opening lead valued; strain and leader go round."""
    solver = Solver()
    numbered = enumerate(deals_from(deals, seed))
    jobs = (Position.start(deal, BRIDGE.strains[n % 5], SEATS[n % 4]) for n, deal in numbered)
    race(solver.card_values, dds.card_values, jobs, solver)


@main.command()
@deal_options
def samples(deals, seed):
    """Dummy's cards after the lead, in 200 layouts of each deal's defenders' cards."""
    solver, chance, ours, theirs = Solver(), random.Random(seed), [], []
    solver.sample_values(WARM_UP, as_rows([WARM_UP]), list(WARM_UP.legal_cards()))
    for deal in deals_from(deals, seed):
        positions = after_the_lead(deal, chance)
        runs, (solve, read) = positions[0].sequences(), dds.batch(positions)
        question = positions[0], as_rows(positions), [run[0] for run in runs]
        (values, seconds), (solved, dds_seconds) = (
            timed(solver.sample_values, *question),
            timed(solve),
        )
        for row, expected in zip(values.tolist(), read(solved), strict=True):
            if expected != {card: v for run, v in zip(runs, row, strict=True) for card in run}:
                raise click.ClickException(f"{deal}: we say {row}, DDS {expected}")
        ours.append(seconds)
        theirs.append(dds_seconds)
    ratios = sorted(
        dds_seconds / seconds for seconds, dds_seconds in zip(ours, theirs, strict=True)
    )
    print(f"ours: {sum(ours):.2f} s, DDS: {sum(theirs):.2f} s; {solver.nodes:,} nodes")
    print(f"{sum(theirs) / sum(ours):.2f} times DDS; by deal {ratios[0]:.1f} to {ratios[-1]:.1f}")


def after_the_lead(deal, chance, layouts=200):
    """Any card is led."""
    declarer, strain = likely_contract(deal)
    leader = declarer.left
    lead = chance.choice(list(deal[leader]))
    hidden, positions = [card for card in deal[leader] | deal[leader.partner] if card != lead], []
    for _ in range(layouts):
        chance.shuffle(hidden)
        hands = {declarer: deal[declarer], declarer.partner: deal[declarer.partner]}
        hands |= {leader: Hand.of([lead, *hidden[:12]]), leader.partner: Hand.of(hidden[12:])}
        positions.append(Position.start(Deal.of(hands), strain, leader).play(lead))
    return positions


@main.command()
@deal_options
def threads(deals, seed):
    """Two threads against one, by wall time: a deal at a time, and twenty at a time."""
    jobs, clock = list(deals_from(deals, seed)), time.perf_counter
    solve_table(jobs[0], Runner(2))
    for size in (1, 20):
        seconds = {1: 0.0, 2: 0.0}
        for start, count in product(range(0, deals, size), seconds):
            tables = solve_tables(jobs[start : start + size], Runner(count))
            seconds[count] += timed(list, tables, clock=clock)[1]
        print(f"{size} at a time: {seconds[1] / seconds[2]:.2f} times one thread")


@main.command()
@click.option("--sample", default=200, show_default=True, help="Layouts for DDS to solve.")
@click.option("--threads", default=1, show_default=True)
@click.argument("sources", nargs=-1, required=True)
def layouts(sample, threads, sources):
    """All layouts of each problem. In bridge, DDS checks and times a sample."""
    Solver().tricks(WARM_UP)
    for problem in load(*sources):
        hidden, start = layouts_of(problem), time.perf_counter()
        (*_, end), seconds = timed(list, count_layouts(hidden, Runner(threads)))
        print(f"{end.histogram.counts} in {time.perf_counter() - start:.1f} s, CPU {seconds:.1f} s")
        if problem.game is BRIDGE:
            whole = dds_seconds_a_layout(hidden, end.results, sample) * hidden.count
            print(f"  {sample} agree; DDS would take about {whole:,.0f} s, {whole / seconds:,.0f}x")


@main.command()
@click.argument("problems")
@click.argument("tables")
def preferans(problems, tables):
    """All layouts of each of PROBLEMS, with DDS's time for TABLES as the yardstick, turn about."""
    hidden, deals = [layouts_of(p) for p in load(problems)], [p.deal for p in load(tables)]
    for part in ("preferans", "misere", "layouts"):
        solver_kernels(part)
    ours, theirs = [], 0.0
    for number, each in enumerate(hidden):
        ours.append(timed(list, count_layouts(each, Runner(threads=1)))[1])
        theirs += sum(timed(dds.table, deal)[1] for deal in deals[number :: len(hidden)])
    print("ours:", " + ".join(f"{seconds:.2f}" for seconds in ours), f"= {sum(ours):.2f} s")
    print(f"DDS: {theirs:.2f} s, {theirs / sum(ours):.2f} times as long")


def dds_seconds_a_layout(hidden, results, sample):
    chance, seconds = random.Random(1), 0.0
    for part, solved in chance.choices(results, [part.size for part, _ in results], k=sample):
        number = chance.randrange(part.size)
        position = hidden.with_share(part.first_hand(number) & hidden.hidden)
        expected, taken = timed(dds.tricks, position)
        if solved.tricks()[number] != expected:
            raise click.ClickException(f"{position}: DDS says {expected}")
        seconds += taken
    return seconds / sample


if __name__ == "__main__":
    main()
