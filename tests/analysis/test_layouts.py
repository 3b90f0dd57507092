import csv
import io
import json
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from tests.analysis.endings import GAMES, random_position, replayed_layouts
from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.histogram import tally
from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.analysis.layouts.export import LayoutsCsv
from tui_bridge.analysis.layouts.ledger import Ledger
from tui_bridge.analysis.layouts.parts import Part, parts_of, solve_part
from tui_bridge.analysis.layouts.question import layouts_of
from tui_bridge.analysis.layouts.spreads import spreads_of
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Hand, Position, Problem, Seat, Strain, Suit
from tui_bridge.solver.solver import Solver
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop, Stopped

MEMORY_MB = 4
RUNNER = Runner(2, MEMORY_MB)


class StoppingRunner(Runner):
    """Runs so many units, and is then stopped."""

    def __init__(self, allowed):
        super().__init__(1, MEMORY_MB)
        self.allowed, self.done = allowed, 0

    def run(self, work, units, stop=None, in_order=True):
        for unit in units:
            if self.done == self.allowed:
                raise Stopped
            self.done += 1
            yield work(unit, Stop())


def finish(layouts, runner=RUNNER, **options):
    *_, end = count_layouts(layouts, runner, **options)
    assert end.histogram.is_exact
    return end


def exported(end, separator=","):
    stream = io.BytesIO()
    list(LayoutsCsv(stream, separator).write(1, end.results))
    return list(csv.DictReader(io.StringIO(stream.getvalue().decode()), delimiter=separator))


def assert_solved_as_alone(end, layouts, positions):
    solver, alone = Solver(MEMORY_MB), Counter()
    for position in positions:
        solver.clear()
        hands = (str(position.deal[seat]) for seat in (layouts.first, layouts.second))
        alone[*hands, solver.tricks(position)] += 1
    rows = exported(end, ";")
    assert Counter((r["first_hand"], r["second_hand"], int(r["tricks"])) for r in rows) == alone
    assert end.histogram.counts == tally((key[2] for key in alone), layouts.position.deal.size)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_counting_by_blocks_equals_solving_each_layout_alone(game):
    for seed in range(40):
        position = random_position(game, seed, size=5, played=seed % 7)
        whole = Layouts.of(position)
        cards = list(position.deal[whole.first] | position.deal[whole.second])
        pinned = Hand.of(random.Random(seed).sample(cards, seed % 3))
        layouts = Layouts.of(position, pinned=pinned)
        replayed = replayed_layouts(position, layouts.first, layouts.second, pinned)
        assert_solved_as_alone(finish(layouts), layouts, replayed)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_layouts_with_a_past_revoke_are_counted_when_asked_for(game):
    added = 0
    for seed in range(15):
        position = random_position(game, seed, size=5, played=2 + seed % 4)
        layouts = Layouts.of(position, legal_only=False)
        added += layouts.count - Layouts.of(position).count
        assert_solved_as_alone(finish(layouts), layouts, layouts)
    assert added


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_conditions_narrow_the_hands_as_dealt(game):
    for seed in range(8):
        position = random_position(game, seed, size=6, played=seed % 4)
        layouts = Layouts.of(position)
        first, second, deal = layouts.first, layouts.second, position.deal
        least, spades = deal[first].hcp, len(deal[second].suit(Suit.SPADES))
        texts = {first: f"{least}+ hcp", second: f"0-{spades} spades"}
        fitting = [
            layout
            for layout in layouts
            if layout.deal[first].hcp >= least and layout.deal[second].lengths[0] <= spades
        ]
        end = finish(layouts, conditions=Conditions.parse(texts, deal.absent))
        assert_solved_as_alone(end, layouts, fitting)


def test_the_hidden_hands_need_not_be_given_once_play_has_begun():
    deal, chance = Deal.shuffled(BRIDGE, random.Random(1)), random.Random(2)
    position = Position.start(deal, Strain.SPADES, Seat.WEST, Seat.SOUTH)
    for played in range(1, 44):
        position = position.play(chance.choice(list(position.legal_cards())))
        whole = Problem(
            deal, strain=Strain.SPADES, declarer=Seat.SOUTH, play=position.played, played=played
        )
        half = replace(whole, deal=deal.with_hand(Seat.EAST, None).with_hand(Seat.WEST, None))
        given, found = layouts_of(whole), layouts_of(half)
        share = next(given.shares())
        assert found.hidden == given.hidden
        assert found.with_share(share) == given.with_share(share)


def test_conditions_that_no_layout_meets_are_refused():
    layouts = Layouts.of(random_position(BRIDGE, 1))
    with pytest.raises(IllegalError, match="none_fit"):
        finish(layouts, conditions=Conditions.parse({layouts.first: "9 spades"}))


def test_a_shape_that_is_too_large_is_cut_without_loss_or_overlap():
    layouts = Layouts.of(random_position(BRIDGE, 2, size=6, played=1))
    hands = []
    for spread in spreads_of(layouts, most=5):
        part = Part.whole(spread)
        assert part.size <= 5
        hands += [part.first_hand(number) for number in range(part.size)]
    assert Counter(hands) == Counter(layout.hands[layouts.first] for layout in layouts)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_stopped_and_resumed_run_equals_an_unbroken_one(game, tmp_path):
    for seed in range(4):
        layouts = Layouts.of(random_position(game, seed, size=6, played=seed % 2))
        unbroken_runner = StoppingRunner(allowed=None)
        unbroken, units, end = finish(layouts, unbroken_runner), 0, None
        while end is None:
            runner = StoppingRunner(allowed=2 + 3 * seed)
            try:
                end = finish(layouts, runner, checkpoints=tmp_path)
            except Stopped:
                assert len(list(tmp_path.iterdir())) == 1
            units += runner.done
            assert units <= unbroken_runner.done
        assert end.histogram == unbroken.histogram
        assert exported(end) == exported(unbroken)
        assert not list(tmp_path.iterdir())


@pytest.fixture
def stopped(tmp_path):
    """Layouts, and the checkpoint of a run on them."""
    layouts = Layouts.of(random_position(BRIDGE, 5, size=6, played=0))
    with pytest.raises(Stopped):
        finish(layouts, StoppingRunner(12), checkpoints=tmp_path)
    return layouts, next(tmp_path.iterdir())


def test_a_checkpoint_answers_only_its_own_question(stopped):
    layouts, path = stopped

    def solved_at_start(layouts, **options):
        return next(count_layouts(layouts, checkpoints=path.parent, **options)).histogram.solved

    position, card = layouts.position, next(iter(layouts.hidden))
    assert solved_at_start(layouts) > 0
    assert solved_at_start(layouts, resume=False) == 0
    assert solved_at_start(Layouts.of(position, pinned=Hand.of([card]))) == 0
    assert solved_at_start(Layouts.of(position.play(next(iter(position.legal_cards()))))) == 0
    assert solved_at_start(layouts, conditions=Conditions.parse({layouts.first: "3+ hcp"})) == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "[]",
        lambda text: text.replace('": "eJ', '": "eK'),
    ],
)
def test_a_damaged_checkpoint_is_reported_and_not_trusted(stopped, damage):
    layouts, path = stopped
    path.write_text(damage(path.read_text()))
    end = finish(layouts, checkpoints=path.parent)
    assert [notice.key for notice in end.notices] == ["layouts.damaged_checkpoint"]
    assert end.histogram == finish(layouts).histogram


def test_a_checkpoint_of_a_later_release_is_left_alone(stopped):
    layouts, path = stopped
    text = json.dumps(json.loads(path.read_text()) | {"version": 99})
    path.write_text(text)
    end = finish(layouts, checkpoints=path.parent)
    assert [notice.key for notice in end.notices] == ["layouts.newer_checkpoint"]
    assert path.read_text() == text


def test_the_sample_that_a_run_draws_is_fair():
    layouts = Layouts.of(random_position(PREFERANS, 4, size=7, played=0))
    truth, inside = finish(layouts).histogram.mean_tricks().value, 0
    for seed in range(20):
        histograms = []
        with pytest.raises(Stopped):
            run = count_layouts(layouts, StoppingRunner(20), seed=seed, samples=200)
            histograms.extend(progress.histogram for progress in run)
        mean = histograms[-1].mean_tricks()
        assert 0 < mean.error < 0.3
        inside += abs(mean.value - truth) <= mean.error
    assert inside >= 17


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_partial_estimates_are_inside_their_error_about_as_often_as_claimed(game):
    """The shapes with the most tricks are solved first, which would bias plain counts most."""
    chance, inside = random.Random(1), []
    for seed in range(12):
        parts = parts_of(Layouts.of(random_position(game, seed, size=6, played=0)), None, Stop())
        solved = {part.name: solve_part(MEMORY_MB, part, Stop()) for part in parts}
        population = [(name, int(t)) for name, result in solved.items() for t in result.tricks()]
        truth = Ledger(0, solved=solved).histogram(parts).shares()
        order = sorted(solved.items(), key=lambda item: -item[1].tricks().mean())
        for _ in range(40):
            done = dict(islice(order, chance.randrange(len(order) // 2)))
            shares = Ledger(0, chance.choices(population, k=400), done).histogram(parts).shares()
            inside += [
                abs(share.value - true.value) <= share.error
                for share, true in zip(shares, truth, strict=True)
                if 0.05 < true.value < 0.95
            ]
    assert len(inside) >= 300
    assert 0.93 <= sum(inside) / len(inside) <= 0.99
