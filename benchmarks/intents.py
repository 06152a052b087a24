"""Groupings that a person might mean, each by a few columns of a real table.

Each kind takes five columns in a random order, and gives how many it used, and its labels. The
pool of steering was built with the first kinds in view. The `UNSEEN` ones are only for testing.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from scipy.stats import rankdata
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import scale

from benchmarks.sets import real_cases
from svc_nb.numeric.arrays import Index, Matrix, Vector

Rng = np.random.Generator
Kind = Callable[[Matrix, Rng], tuple[int, Index]]
MOST_ROWS = 1000


def bands(values: Vector, k: int, rng: Rng) -> Index:
    """About equal shares of the rows, from low to high."""
    shares = (np.arange(1, k) + rng.uniform(-0.3, 0.3, k - 1)) / k
    return np.digitize(values, np.quantile(values, shares), right=True)


def compact(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Round clusters in up to three columns."""
    n = int(rng.integers(1, 4))
    means = KMeans(rng.integers(3, 6), n_init=2, random_state=0)
    return n, means.fit_predict(X[:, :n].clip(-3, 3))


def thresholds(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """The low rows of one column, and the rest by another."""
    return 2, bands(X[:, 0], 2, rng) * (1 + bands(X[:, 1], 2, rng))


def difference(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Bands of one column less another."""
    return 2, bands(X[:, 0] - X[:, 1], 3, rng)


def five_columns(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Round clusters in all five."""
    return 5, KMeans(rng.integers(3, 6), n_init=2, random_state=0).fit_predict(X.clip(-3, 3))


def mixture(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Gaussians of any shape, in two columns."""
    return 2, GaussianMixture(rng.integers(2, 5), random_state=0).fit_predict(X[:, :2])


def strongest(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Which of three columns a row is highest in."""
    return 3, X[:, :3].argmax(axis=1)


def ratio(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Bands of one column's rank over another's."""
    return 2, bands(rankdata(X[:, 0]) / rankdata(X[:, 1]), 3, rng)


def count(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """In how many of three columns a row is high."""
    return 3, np.sum([bands(column, 2, rng) for column in X.T[:3]], axis=0)


def extremes(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Rows that are ordinary in two columns, and the rest by the first."""
    is_far = bands(np.hypot(X[:, 0], X[:, 1]), 2, rng)
    return 2, is_far * (1 + (X[:, 0] > 0))


def linked(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Complete linkage on the ranks of two columns."""
    linkage = AgglomerativeClustering(rng.integers(3, 6), linkage="complete")
    return 2, linkage.fit_predict(rankdata(X[:, :2], axis=0))


def product(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Bands of one column's rank times another's."""
    return 2, bands(rankdata(X[:, 0]) * rankdata(X[:, 1]), 3, rng)


def worst(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Bands of the higher of two columns."""
    return 2, bands(X[:, :2].max(axis=1), 3, rng)


def ladder(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """The first of three columns in which a row is high, if any."""
    is_high = X[:, :3] > np.quantile(X[:, :3], rng.uniform(0.6, 0.8), axis=0)
    return 3, np.c_[is_high, np.ones(len(X))].argmax(axis=1)


def ward(X: Matrix, rng: Rng) -> tuple[int, Index]:
    """Ward's linkage on four columns."""
    return 4, AgglomerativeClustering(rng.integers(3, 6)).fit_predict(X[:, :4])


SEEN: list[Kind] = [compact, thresholds, difference, five_columns, mixture, strongest, ratio, count]
UNSEEN: list[Kind] = [extremes, linked, product, worst, ladder, ward]


class Intent(NamedTuple):
    """A table, and what its user means."""

    name: str
    kind: str
    is_unseen: bool
    X: Matrix
    columns: Index
    y: Index


def intents(data: Path) -> Iterator[Intent]:
    """For each real table of 6 to 60 columns, a kind that the pool was built for, and one not."""
    for case in real_cases(data):
        rng = np.random.default_rng(crc32(case.name.encode()))
        X = scale(rng.permutation(case.X)[:MOST_ROWS])
        varied = np.flatnonzero([len(np.unique(column)) >= 10 for column in X.T])
        if len(X) < 150 or not 6 <= X.shape[1] <= 60 or len(varied) < 5:
            continue
        for kinds in (SEEN, UNSEEN):
            kind = kinds[rng.integers(len(kinds))]
            columns = rng.permutation(varied)[:5]
            n_used, y = kind(X[:, columns], rng)
            yield Intent(case.name, kind.__name__, kinds is UNSEEN, X, columns[:n_used], y)
