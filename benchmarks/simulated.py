"""Simulated tables for fitting the score: some with clusters, and some without."""

from collections.abc import Callable, Iterator

import numpy as np
from sklearn.preprocessing import normalize, scale

from benchmarks.generated import draws, mixed_shapes
from svc_nb.numeric.arrays import Index, Matrix

Rng = np.random.Generator


def _whole(rng: Rng, least: int, beyond: int) -> int:
    return int(rng.integers(least, beyond))


def _rows(rng: Rng, least: int, most: int) -> int:
    return int(np.exp(rng.uniform(np.log(least), np.log(most))))


def _blobs(rng: Rng, n: int, d: int, k: int, apart: float) -> tuple[Matrix, Index]:
    """Unit Gaussians of unequal sizes, of which the closest two lie so far `apart`."""
    centres = rng.normal(size=(k, d)) if d > 1 else np.cumsum(1 + rng.random((k, 1)), axis=0)
    gaps = np.linalg.norm(centres[:, None] - centres, axis=2)
    y = np.r_[
        np.arange(3 * k) % k, rng.choice(k, max(n - 3 * k, 0), p=rng.dirichlet(np.full(k, 5.0)))
    ]
    return rng.normal(centres[y] * apart / gaps[gaps > 0].min()), y


def _tiny(rng: Rng) -> tuple[Matrix, Index]:
    n = _rows(rng, 6, 50)
    return _blobs(rng, n, _whole(rng, 1, 6), _whole(rng, 2, 3 + n // 15), rng.uniform(9, 25))


def _column(rng: Rng) -> tuple[Matrix, Index]:
    return _blobs(rng, _rows(rng, 60, 2000), 1, _whole(rng, 2, 5), rng.uniform(5, 9))


def _touching(rng: Rng) -> tuple[Matrix, Index]:
    return _blobs(
        rng, _rows(rng, 150, 1500), _whole(rng, 2, 9), _whole(rng, 2, 7), rng.uniform(3.5, 6)
    )


def _mixed(rng: Rng) -> tuple[Matrix, Index]:
    """Long clusters of one shape, of which some touch and one lies far off."""
    d, k = _whole(rng, 2, 7), _whole(rng, 2, 4)
    X, y = _blobs(rng, n := _rows(rng, 80, 500), d, k, rng.uniform(3.8, 5))
    far = rng.normal(
        rng.uniform(11, 16) * normalize(rng.normal(size=(1, d))) + X.mean(axis=0), 1, (n // k, d)
    )
    stretch = np.linalg.qr(rng.normal(size=(d, d)))[0] * rng.uniform(0.4, 1.4, d)
    return np.r_[X, far] @ stretch, np.r_[y, np.full(len(far), k)]


def _drawing(rng: Rng) -> tuple[Matrix, Index]:
    """Many shapes, each drawn with several times as many rows, among scattered noise."""
    X, y = mixed_shapes(rng, int(_whole(rng, 5, 12)))
    X, y = X[y >= 0].repeat(3, axis=0), y[y >= 0].repeat(3)
    noise = rng.uniform(X.min(axis=0), X.max(axis=0), (int(len(X) * rng.uniform(0, 0.15)), 2))
    return np.r_[rng.normal(X, 0.06), noise], np.r_[y, np.full(len(noise), -1)]


def _crowd(rng: Rng) -> tuple[Matrix, Index]:
    k = _whole(rng, 12, 50)
    grid = rng.permutation(np.mgrid[:8, :8].reshape(2, -1).T)[:k] + rng.uniform(-0.15, 0.15, (k, 2))
    y = np.arange(k * _whole(rng, 30, 90)) % k
    return rng.normal(grid[y] * rng.uniform(4.5, 8)), y


def _padded(rng: Rng) -> tuple[Matrix, Index]:
    X, y = _blobs(
        rng, n := _rows(rng, 200, 800), _whole(rng, 2, 6), _whole(rng, 2, 5), rng.uniform(7, 11)
    )
    levels = _whole(rng, 2, 6)
    extras = [
        rng.normal(size=(n, 2 * levels)),
        np.eye(levels)[rng.integers(levels, size=n)],
        rng.integers(levels, size=n),
    ]
    return scale(np.c_[X, extras[rng.integers(3)]]), y


def _ratings(rng: Rng) -> tuple[Matrix, Index]:
    d, y = _whole(rng, 1, 9), rng.integers(2, size=_rows(rng, 200, 1200))
    sides = np.outer(2 * y - 1, rng.choice([-1, 1], d)) * rng.uniform(1.2, 1.6)
    return rng.normal(3 + sides, rng.uniform(0.55, 0.75)).round().clip(1, 5), y


def _flags(rng: Rng) -> tuple[Matrix, Index]:
    k, d = _whole(rng, 2, 6), _whole(rng, 16, 40)
    y = rng.integers(k, size=_rows(rng, 150, 800))
    return (
        (rng.random((k, d)) < 0.4)[y] ^ (rng.random((len(y), d)) < rng.uniform(0.03, 0.12))
    ) / 1, y


def _topics(rng: Rng) -> tuple[Matrix, Index]:
    k, d = _rows(rng, 3, 25), _rows(rng, 40, 400)
    y = rng.choice(k, k * 20 + _whole(rng, 200, 900), p=rng.dirichlet(np.full(k, 4.0)))
    spreads = rng.uniform(0.7, 1.3, (k, 1)) * rng.uniform(0.9, 1.6)
    X = rng.normal(rng.normal(size=(k, d))[y], spreads[y])
    return normalize(X) if rng.random() < 0.5 else X, y


def _piles(rng: Rng) -> tuple[Matrix, Index]:
    X, y = _blobs(
        rng, _rows(rng, 100, 600), _whole(rng, 1, 6), k := _whole(rng, 2, 9), rng.uniform(8, 14)
    )
    piled = y < _whole(rng, 1, k + 1)
    X[piled] = X[y[piled]]  # the first k rows are one of each cluster
    return X, y


def _unequal(rng: Rng) -> tuple[Matrix, Index]:
    X, y = _blobs(rng, 3000, _whole(rng, 2, 5), k := _whole(rng, 2, 9), rng.uniform(9, 16))
    kept = rng.random(len(y)) < np.geomspace(1, rng.uniform(0.03, 0.2), k)[y]
    return X[kept], y[kept]


def _satellites(rng: Rng) -> tuple[Matrix, Index]:
    """One large cluster, with a small, tight one on either side."""
    n, d = _rows(rng, 60, 400), _whole(rng, 1, 3)
    y = np.repeat(range(3), [n, *np.maximum(n * rng.uniform(0.03, 0.12, 2), 3).astype(int)])
    centres = np.outer([0, -rng.uniform(5, 7), rng.uniform(5, 7)], np.eye(d)[0])
    return rng.normal(centres[y], np.where(y, rng.uniform(0.2, 0.6), 1)[:, None]), y


def _few(rng: Rng) -> tuple[Matrix, Index]:
    """A handful of rows, in two tight groups or two piles."""
    y, d = np.arange(_whole(rng, 4, 10)) % 2, _whole(rng, 1, 5)
    centres = normalize(rng.normal(size=(1, d))) * y[:, None]
    return rng.normal(centres, rng.choice([0, 0.02, 0.05, 0.07])), y


KINDS: list[Callable[[Rng], tuple[Matrix, Index]]] = [
    _tiny,
    _tiny,
    _tiny,
    _column,
    _touching,
    _touching,
    _crowd,
    _padded,
    _ratings,
    _flags,
    _topics,
    _piles,
    _unequal,
    _mixed,
    _mixed,
    _drawing,
    _drawing,
    _satellites,
    _satellites,
    _few,
    _few,
]


def clustered(seeds: range = range(14)) -> Iterator[tuple[str, Matrix, Index]]:
    """The name, rows and classes of each set; -1 is noise."""
    yield from draws(seeds)
    for seed in seeds:
        for place, kind in enumerate(KINDS):
            yield f"{kind.__name__[1:]} {seed}.{place}", *kind(np.random.default_rng([seed, place]))


def nested(seeds: range = range(16)) -> Iterator[tuple[str, Matrix, Index]]:
    """Topics within themes, labelled by topic. Either level is right, so these serve only with k."""
    for seed in seeds:
        rng = np.random.default_rng([seed, 2000])
        themes, each, d = _whole(rng, 3, 9), _whole(rng, 3, 12), _rows(rng, 20, 150)
        y = np.arange(min(2000, 30 * themes * each)) % (themes * each)
        centres = rng.normal(rng.normal(size=(themes, 1, d)), 5.5 / d**0.5, (themes, each, d))
        yield f"nested {seed}", rng.normal(centres.reshape(-1, d)[y]), y


def featureless(seeds: range = range(40)) -> Iterator[tuple[str, Matrix]]:
    """Tables of many kinds, each of one population."""
    for seed in seeds:
        rng = np.random.default_rng([seed, 1000])

        def cloud(least: int = 25, most: int = 1500, rng: Rng = rng) -> Matrix:
            return rng.normal(
                size=(_rows(rng, least, most), rng.choice([1, 2, 2, 3, 4, 5, 8, 12, 20, 60]))
            )

        def long(rng: Rng = rng) -> Matrix:
            return (X := cloud()) + rng.normal(size=(len(X), 1)) * rng.uniform(0, 2)

        hollow = normalize(rng.normal(size=(_rows(rng, 400, 3000), _whole(rng, 2, 4))))
        n = _rows(rng, 200, 1500)
        kinds = {
            "round": cloud(),
            "long": long(),
            "even": rng.random(shape := cloud().shape) * rng.uniform(1, 3, shape[1]) ** (seed % 2),
            "skewed": scale(np.exp(rng.uniform(0.3, 1) * scale(long()))),
            "rated": np.round(0.7 * long()).clip(-2, 2),
            "coins": (rng.random((n, d := _whole(rng, 4, 30))) < rng.uniform(0.15, 0.5, d)) / 1,
            "counted": scale(
                np.c_[
                    rng.poisson(rng.uniform(1, 4), n),
                    rng.lognormal(0, 0.5, (n, _whole(rng, 1, 4))),
                ]
            ),
            "hollow": rng.normal(hollow, rng.uniform(0.02, 0.1)),
            "wide": rng.normal(size=(_rows(rng, 15, 200), _rows(rng, 20, 800))),
        }
        yield from ((f"{kind} {seed}", X) for kind, X in kinds.items())
        yield from ((f"handful {seed}.{i}", cloud(5, 25)) for i in range(8))
        yield from (
            (f"handful {seed}.{i}", rng.normal(size=(_whole(rng, 5, 18), _whole(rng, 2, 7))))
            for i in range(8, 24)
        )
        for i in range(2):
            ring = normalize(rng.normal(size=(_rows(rng, 500, 2500), 2)))
            yield f"ring {seed}.{i}", rng.normal(ring, rng.uniform(0.02, 0.06))
        for i, d in enumerate([1, 1, 1, 1, 2]):
            yield f"level {seed}.{i}", rng.random((_rows(rng, 60, 1500), d))
