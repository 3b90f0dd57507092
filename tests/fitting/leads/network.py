"""The network of `play/glance.py`, with its slopes."""

from typing import NamedTuple

import numpy as np

from tests.fitting.reading.network import Weights, add_to_rows, rates, sum_rows, where_active
from tui_bridge.play import glance
from tui_bridge.play.glance import LAYERS, OF_DEAL, OF_SUIT, OUTPUTS, PLACES

_BATCH = 256
_LEVEL = 0.15
"""The weight of an error that all of a deal's leads share. It is their differences that choose."""


class Examples(NamedTuple):
    facts: np.ndarray
    tricks: np.ndarray
    can_lead: np.ndarray

    @classmethod
    def of(cls, solved):
        owners, cards = glance.owners_of(solved.hands), glance.cards_in_order(solved.hands)
        tricks = np.take_along_axis(solved.tricks[:, None], cards, axis=2)
        half = np.bitwise_count(solved.hands[:, 0])[:, None, None] / 2
        facts = glance.facts_of(owners, solved.strains)[0].transpose(1, 2, 0)
        return cls(np.ascontiguousarray(facts), np.float32(tricks - half), owners == 1)

    @classmethod
    def joined(cls, parts):
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def some(self, numbers):
        return Examples(*(array[numbers] for array in self))


class Network:
    def __init__(self, chance, width=128, decay=0.2):
        def drawn(shape, spread, decay=decay, caution=3e-3):
            return Weights(chance.normal(0, spread, shape), decay, caution)

        rows = glance.facts_of(np.zeros((1, 4, PLACES), int), np.zeros(1, int))[1]
        self.weights = {"rows": drawn((rows, width), 0.03, 3 * decay, 0.05)}
        for n in range(LAYERS):
            self.weights[f"within{n}"] = drawn((width, width), 0.7 / width**0.5)
            self.weights[f"across{n}"] = drawn((width, width), 0.15 / width**0.5)
            self.weights[f"bias{n}"] = drawn(width, 0, 0)
        self.weights["outputs"] = drawn((width, OUTPUTS), 0.005)

    def arrays(self):
        return {name: weights.values for name, weights in self.weights.items()}

    def fit(self, examples, epochs, highest_rate, chance):
        batches = len(examples.facts) // _BATCH
        pace = rates(epochs * batches, highest_rate)
        for _ in range(epochs):
            order = chance.permutation(len(examples.facts))[: batches * _BATCH]
            for numbers in order.reshape(-1, _BATCH):
                gaps, level = self.errors(batch := examples.some(numbers))
                self._learn(gaps + _LEVEL * level * batch.can_lead, next(pace))

    def errors(self, examples):
        """Of each lead against the deal's other leads, and of them all together."""
        can_lead = examples.can_lead
        errors = (glance.tricks_of(self._forward(examples.facts)) - examples.tricks) * can_lead
        leads = can_lead.sum(axis=(1, 2), keepdims=True, dtype=np.float32)
        level = errors.sum(axis=(1, 2), keepdims=True) / leads
        return (errors - level) * can_lead, level

    def _forward(self, facts):
        arrays = self.arrays()
        self._facts = facts.ravel(), np.arange(0, facts.size + 1, facts.shape[2])
        units = np.maximum(sum_rows(arrays["rows"], *self._facts), 0).reshape(len(facts), 4, -1)
        self._layers = []
        for n in range(LAYERS):
            total, added = units.sum(axis=1), by_suit(units, arrays[f"within{n}"])
            added += (total @ arrays[f"across{n}"] + arrays[f"bias{n}"])[:, None]
            self._layers.append((units, total, np.maximum(added, 0, out=added)))
            units = units + added
        self._last = units
        return by_suit(units, arrays["outputs"])

    def _learn(self, errors, rate):
        weights, slope = self.weights, np.empty((len(errors), 4, OUTPUTS), np.float32)
        slope[:, :, :PLACES], slope[:, :, OF_SUIT] = errors, errors.sum(axis=2)
        slope[:, :, OF_DEAL] = errors.sum(axis=(1, 2))[:, None]
        slope = _back(weights["outputs"], self._last, slope)
        for n, (units, total, added) in reversed(list(enumerate(self._layers))):
            through = slope.copy()
            where_active(through.ravel(), added.ravel())
            of_total = through.sum(axis=1)
            of_total.sum(axis=0, out=weights[f"bias{n}"].slope)
            slope += _back(weights[f"within{n}"], units, through)
            slope += _back(weights[f"across{n}"], total, of_total)[:, None]
        where_active(slope.ravel(), units.ravel())
        add_to_rows(weights["rows"].slope, *self._facts, slope.reshape(-1, slope.shape[-1]))
        for each in weights.values():
            each.step(rate)


def by_suit(units, weights):
    """One product of matrices is far quicker than one for each deal."""
    return (units.reshape(-1, units.shape[-1]) @ weights).reshape(len(units), 4, -1)


def _back(weights, inputs, slope):
    """Note the slope of a layer's weights, and give that of its inputs."""
    slope = slope.reshape(-1, slope.shape[-1])
    np.matmul(inputs.reshape(len(slope), -1).T, slope, out=weights.slope)
    return (slope @ weights.values.T).reshape(inputs.shape)
