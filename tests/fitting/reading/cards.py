"""Fitting the card network: the chance of each legal card, given what its player saw."""

import numba
import numpy as np

from tests.fitting.reading.network import FAST, Network, rates
from tui_bridge.play.kernels import facts as told
from tui_bridge.play.kernels.facts import FIRST_FACT, LENGTH, NEXT_ROW, OUTPUTS, ROOM
from tui_bridge.play.kernels.moment import (
    DUMMY,
    Board,
    chooser_of,
    legal_cards,
    moment_at,
    playing_hand,
    suit_cards,
)
from tui_bridge.support.compiled.machine import count, lowest_index

_BATCH = 96
"""Boards."""


def fit_cards(boards, expected, learnt, chance, epochs=3, report=print):
    arrays = (boards.hands, boards.terms, boards.seats, boards.cards, boards.played, expected)
    with_play = np.flatnonzero(boards.played[:learnt])
    rows = _examples(with_play[:1], *arrays)[-1]
    network = Network(rows, (192, 96, OUTPUTS), chance, decay=0.1, caution=0.05)

    def judge(numbers):
        facts, starts, choices, ends, _ = _examples(numbers, *arrays)
        outputs = network.forward(facts, starts)
        slope = np.zeros_like(outputs)
        return _surprise(outputs, choices, ends, slope), slope

    batches = len(with_play) // _BATCH
    pace = rates(epochs * batches, 4e-3)
    for epoch in range(epochs):
        losses = []
        for numbers in chance.permutation(with_play)[: batches * _BATCH].reshape(-1, _BATCH):
            (loss, _), slope = judge(numbers)
            network.learn(slope, next(pace))
            losses.append(loss)
        loss, hits = judge(np.arange(learnt, len(boards.hands)))[0]
        report(
            f"cards, epoch {epoch + 1}: loss {np.mean(losses):.4f}, "
            f"held back {loss:.4f}, first choice right {hits:.1%}"
        )
    return network.arrays("card")


@numba.njit
def _examples(numbers, hands, terms, seats, cards, played, expected):
    """An example for each playable suit of each turn with a choice.

    A choice is its example, whether it was played, and its six outputs; `ends` parts the turns.
    """
    turns = played[numbers].sum()
    facts, choices = np.empty(turns * 4 * ROOM, np.int32), np.empty((turns * 13, 8), np.int32)
    starts, ends, noted = [0], [0], np.zeros(ROOM, np.int32)
    for n in numbers:
        trump, level, doubled = terms[n]
        board = Board(trump, level, doubled, hands[n, DUMMY], seats[n], cards[n], expected[n])
        for turn in range(played[n]):
            moment = moment_at(board, turn)
            closed, row = hands[n, chooser_of(moment.seat)], ends[-1]
            legal, hand = legal_cards(moment, closed), playing_hand(moment, closed)
            if count(legal) == 1:
                continue
            for suit in range(4):
                left = legal & suit_cards(suit)
                if not left:
                    continue
                told.begin(noted, 0)
                told.open_facts(noted, board, moment, suit)
                told.closed_facts(noted, board, moment, suit, closed)
                for place in range(noted[LENGTH]):
                    facts[starts[-1] + place] = noted[FIRST_FACT + place]
                while left:
                    card = lowest_index(left)
                    choices[row, 0], choices[row, 1] = len(starts) - 1, card == cards[n, turn]
                    for place, output in enumerate(told.outputs_of(board, moment, hand, card)):
                        choices[row, 2 + place] = output
                    left, row = left & (left - 1), row + 1
                starts.append(starts[-1] + noted[LENGTH])
            ends.append(row)
    return facts, np.array(starts), choices, np.array(ends), noted[NEXT_ROW]


@numba.njit(**FAST)
def _surprise(outputs, choices, ends, slope):
    """The mean of minus the log chance of the card played, and how often it was the likeliest."""
    loss, hits, chances = 0.0, 0, np.zeros(13, np.float32)
    for turn in range(len(ends) - 1):
        cards, top, total = choices[ends[turn] : ends[turn + 1]], np.float32(-1e30), np.float32(0)
        for n in range(len(cards)):
            chances[n] = 0
            for place in range(2, 8):
                chances[n] += outputs[cards[n, 0], cards[n, place]]
            top = max(top, chances[n])
        for n in range(len(cards)):
            hits += cards[n, 1] * (chances[n] == top)
            chances[n] = np.exp(max(chances[n] - top, np.float32(-25)))
            total += chances[n]
        for n in range(len(cards)):
            if cards[n, 1]:
                loss -= np.log(chances[n] / total)
            for place in range(2, 8):
                slope[cards[n, 0], cards[n, place]] += chances[n] / total - cards[n, 1]
    return loss / (len(ends) - 1), hits / (len(ends) - 1)
