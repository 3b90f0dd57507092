"""A network whose first layer sums chosen rows, fitted by Adam with weight decay."""

from itertools import pairwise

import numba
import numpy as np

FAST = {"fastmath": True, "error_model": "numpy"}


class Weights:
    """`caution` slows the weights whose slopes are smaller than it: those that are rarely used."""

    def __init__(self, values, decay=0.0, caution=3e-3):
        self.values, self.decay, self.caution = values.astype(np.float32), decay, caution
        self.slope, self._mean, self._square = np.zeros((3, *values.shape), np.float32)
        self._steps = 0

    def step(self, rate):
        self._steps += 1
        pace = rate * (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        arrays = (self.values, self.slope, self._mean, self._square)
        terms = np.float32([pace, 1 - rate * self.decay, self.caution])
        _adam(*(array.reshape(-1) for array in arrays), *terms)


@numba.njit(**FAST)
def _adam(values, slope, mean, square, pace, kept, caution):
    # The tiny terms keep the averages of unused rows from becoming denormal, and slow.
    for n in range(len(values)):
        mean[n] += np.float32(0.1) * (slope[n] + np.float32(1e-20) - mean[n])
        square[n] += np.float32(0.005) * (slope[n] * slope[n] + np.float32(1e-20) - square[n])
        values[n] = kept * values[n] - pace * mean[n] / (np.sqrt(square[n]) + caution)
        slope[n] = 0


class Network:
    """Slopes are those of the summed loss of a batch."""

    def __init__(self, rows, sizes, chance, decay, caution):
        self.rows = Weights(chance.normal(0, 0.02, (rows, sizes[0])), decay, caution)
        self.layers = [
            Weights(chance.normal(0, (1 / inputs) ** 0.5, (inputs, outputs)), decay / 4)
            for inputs, outputs in pairwise(sizes)
        ]
        self.layers[-1].values *= 0.1
        self.biases = [Weights(np.zeros(size)) for size in sizes[1:]]

    def forward(self, facts, starts):
        """Example n is the rows `facts[starts[n]:starts[n + 1]]`."""
        self._facts, self._units = (facts, starts), []
        units = sum_rows(self.rows.values, facts, starts)
        for layer, bias in zip(self.layers, self.biases, strict=True):
            self._units.append(np.maximum(units, 0, out=units))
            units = units @ layer.values
            units += bias.values
        return units

    def learn(self, slope, rate):
        for layer, bias, units in zip(
            self.layers[::-1], self.biases[::-1], self._units[::-1], strict=True
        ):
            np.matmul(units.T, slope, out=layer.slope)
            slope.sum(axis=0, out=bias.slope)
            slope = slope @ layer.values.T
            where_active(slope.reshape(-1), units.reshape(-1))
        add_to_rows(self.rows.slope, *self._facts, slope)
        for weights in (self.rows, *self.layers, *self.biases):
            weights.step(rate)

    def arrays(self, name):
        """As they are stored: the many rows as bytes, with one scale."""
        scale = np.abs(self.rows.values).max() / 127
        stored = {"rows": np.rint(self.rows.values / scale).astype(np.int8), "scale": scale}
        for number, (layer, bias) in enumerate(zip(self.layers, self.biases, strict=True)):
            stored[f"layer{number}"] = layer.values.astype(np.float16)
            stored[f"bias{number}"] = bias.values
        return {f"{name}_{key}": array for key, array in stored.items()}


def rates(steps, highest):
    """A short rise, and then a straight fall to nothing."""
    done = np.arange(1, steps + 1) / steps
    return iter(highest * np.minimum(done / 0.02, (1 - done) / 0.98))


@numba.njit(**FAST)
def sum_rows(rows, facts, starts):
    sums = np.zeros((len(starts) - 1, rows.shape[1]), np.float32)
    for example in range(len(sums)):
        total = sums[example]
        for fact in facts[starts[example] : starts[example + 1]]:
            row = rows[fact]
            for unit in range(len(row)):
                total[unit] += row[unit]
    return sums


@numba.njit(**FAST)
def add_to_rows(rows, facts, starts, slope):
    for example in range(len(slope)):
        change = slope[example]
        for fact in facts[starts[example] : starts[example + 1]]:
            row = rows[fact]
            for unit in range(len(row)):
                row[unit] += change[unit]


@numba.njit(**FAST)
def where_active(slope, units):
    for n in range(len(slope)):
        slope[n] = slope[n] if units[n] > 0 else np.float32(0)
