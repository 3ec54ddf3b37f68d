"""Estimates how much each of many factors adds to a noisy score, by least squares with a prior for each."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import Final

SWEEPS: Final = 12


class Regression:
    def __init__(self, priors: Mapping[Hashable, tuple[float, float]], noise: float) -> None:
        """Each prior is a mean and a standard deviation. `noise` is the standard deviation of one score."""
        self._noise = noise
        self._priors = dict(priors)
        self.values = {factor: mean for factor, (mean, _) in priors.items()}
        self._count = 0
        # The normal equations, which are sparse, since a score involves few factors.
        self._products: dict[Hashable, defaultdict[Hashable, float]] = {factor: defaultdict(float) for factor in priors}
        self._scored = dict.fromkeys(priors, 0.0)
        self._sums = dict.fromkeys(priors, 0.0)
        self._total = 0.0

    def add(self, amounts: Mapping[Hashable, float], score: float) -> None:
        self._count += 1
        self._total += score
        for factor, amount in amounts.items():
            self._sums[factor] += amount
            self._scored[factor] += amount * score
            row = self._products[factor]
            for other, more in amounts.items():
                row[other] += amount * more

    def fit(self) -> None:
        """Gauss-Seidel, from the last fit. Everything is centred, which takes the place of a constant term."""
        if not self._count:
            return
        values, sums = self.values, self._sums
        intercept = (self._total - sum(sums[factor] * values[factor] for factor in values)) / self._count
        for _ in range(SWEEPS):
            for factor, (mean, _) in self._priors.items():
                explained = sum(product * values[other] for other, product in self._products[factor].items())
                prior_weight = self._prior_weight(factor)
                slope = (
                    self._scored[factor] - explained - sums[factor] * intercept + prior_weight * (mean - values[factor])
                )
                step = slope / (self._sum_of_squares(factor) + prior_weight)
                values[factor] += step
                intercept -= step * sums[factor] / self._count

    def uncertainty(self, factor: Hashable) -> float:
        """The standard deviation of a factor's effect, if the other effects were known."""
        return float(self._noise / (self._sum_of_squares(factor) + self._prior_weight(factor)) ** 0.5)

    def _prior_weight(self, factor: Hashable) -> float:
        return (self._noise / self._priors[factor][1]) ** 2

    def _sum_of_squares(self, factor: Hashable) -> float:
        return self._products[factor].get(factor, 0.0) - self._sums[factor] ** 2 / max(self._count, 1)
