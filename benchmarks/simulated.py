"""Simulated tables for fitting the chooser: some with clusters, and some without."""

from collections.abc import Callable, Iterator

import numpy as np
from sklearn.preprocessing import normalize, scale

from benchmarks import drawings
from benchmarks.drawings import Rng, between
from benchmarks.generated import draws, mixed_shapes
from svc_nb.numeric.arrays import Index, Matrix


def _whole(rng: Rng, least: int, beyond: int) -> int:
    return int(rng.integers(least, beyond))


def _blobs(rng: Rng, n: int, d: int, k: int, apart: float) -> tuple[Matrix, Index]:
    """Unit Gaussians of unequal sizes, of which the closest two lie so far `apart`."""
    centres = rng.normal(size=(k, d)) if d > 1 else np.cumsum(1 + rng.random((k, 1)), axis=0)
    gaps = np.linalg.norm(centres[:, None] - centres, axis=2)
    y = np.r_[
        np.arange(3 * k) % k, rng.choice(k, max(n - 3 * k, 0), p=rng.dirichlet(np.full(k, 5.0)))
    ]
    return rng.normal(centres[y] * apart / gaps[gaps > 0].min()), y


def _tiny(rng: Rng) -> tuple[Matrix, Index]:
    n = between(rng, 6, 50)
    return _blobs(rng, n, _whole(rng, 1, 6), _whole(rng, 2, 3 + n // 15), rng.uniform(9, 25))


def _column(rng: Rng) -> tuple[Matrix, Index]:
    return _blobs(rng, between(rng, 60, 2000), 1, _whole(rng, 2, 5), rng.uniform(5, 9))


def _touching(rng: Rng) -> tuple[Matrix, Index]:
    return _blobs(
        rng, between(rng, 150, 1500), _whole(rng, 2, 9), _whole(rng, 2, 7), rng.uniform(3.5, 6)
    )


def _mixed(rng: Rng) -> tuple[Matrix, Index]:
    """Long clusters of one shape, of which some touch and one lies far off."""
    d, k = _whole(rng, 2, 7), _whole(rng, 2, 4)
    X, y = _blobs(rng, n := between(rng, 80, 500), d, k, rng.uniform(3.8, 5))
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
    """Dozens or hundreds of blobs: on a grid, along a curve, or scattered."""
    k, apart = between(rng, 10, 250), rng.uniform(3.8, 8)
    side, steps = int(k**0.5 + rng.choice([1, 1, 3])), np.arange(k)
    layouts = [
        np.mgrid[:side, :side].reshape(2, -1).T[np.sort(rng.permutation(side**2)[:k])],
        np.c_[steps, rng.uniform(0, 4) * np.sin(steps / rng.uniform(3, 8))],
        rng.random((k, 2)) * k**0.5 * rng.uniform(1.5, 4),
    ]
    centres = (
        layouts[rng.choice(3, p=[0.5, 0.2, 0.3])] + rng.uniform(-0.1, 0.1, (k, 2)) * rng.random()
    )
    y = np.arange(k * between(rng, 25, 400)) % k
    return rng.normal(centres[y] * apart, rng.lognormal(0, rng.choice([0, 0.15]), (k, 1))[y]), y


def _jostling(rng: Rng) -> tuple[Matrix, Index]:
    """Some dozens of equal blobs, scattered so closely that several touch."""
    k, d = between(rng, 8, 50), int(rng.choice([2, 2, 3]))
    centres = rng.random((k, d)) * k ** (1 / d) * rng.uniform(14, 26) / d
    y = np.arange(k * between(rng, 30, 150)) % k
    return rng.normal(centres[y]), y


def _handfuls(rng: Rng) -> tuple[Matrix, Index]:
    """Many tight groups of a few rows, perhaps beside one large group."""
    k, d = between(rng, 10, 300), between(rng, 4, 200)
    sizes = between(rng, 4, 25) + rng.integers(rng.choice([1, 6]), size=k)
    if rng.random() < 0.4:
        sizes = np.r_[between(rng, 150, 1200), sizes[: between(rng, 5, 50)] + 2]
    y = np.repeat(range(len(sizes)), sizes)
    return rng.normal(rng.normal(size=(len(sizes), d))[y], rng.uniform(0.03, 0.12) * d**0.35), y


def _minority(rng: Rng) -> tuple[Matrix, Index]:
    """One or a few large blobs, and a group of a few in a hundred beside them."""
    d, k = int(rng.choice([1, 2, 2, 2, 3, 5, 10])), int(rng.choice([1, 1, 2, 3]))
    X, y = _blobs(rng, n := between(rng, 400, 6000), d, k + 1, rng.uniform(5.5, 10))
    kept = (y > 0) | (np.cumsum(y == 0) <= max(n * rng.uniform(0.005, 0.04), 10))
    return X[kept], y[kept]


def _sliver(rng: Rng) -> tuple[Matrix, Index]:
    """One large blob, and a few rows in a hundred just clear of it."""
    n, d = between(rng, 500, 4000), int(rng.choice([1, 2, 2, 2, 3, 4]))
    y = np.repeat([0, 1], [n, max(int(n * rng.uniform(0.01, 0.05)), 12)])
    return rng.normal(np.outer(y, rng.uniform(5.5, 8) * np.eye(d)[0])), y


def _court(rng: Rng) -> tuple[Matrix, Index]:
    """A few large groups among many small ones."""
    d, large = (
        between(rng, 8, 200),
        [between(rng, 200, 900) for _ in range(rng.choice([1, 1, 2, 3]))],
    )
    sizes = np.r_[
        large, between(rng, 5, 15) + rng.integers(rng.choice([1, 8]), size=between(rng, 4, 50))
    ]
    y = np.repeat(range(len(sizes)), sizes)
    return rng.normal(rng.normal(size=(len(sizes), d))[y], rng.uniform(0.04, 0.12) * d**0.35), y


def _telling(rng: Rng) -> tuple[Matrix, Index]:
    """A few columns with clusters, among many idle ones."""
    n, k = between(rng, 200, 2000), _whole(rng, 2, 5)
    X, y = _blobs(rng, n, int(rng.choice([1, 1, 2, 3])), k, rng.uniform(7, 14))
    return scale(np.c_[X, rng.normal(size=(n, between(rng, 8, 200)))]), y


def _ellipsoids(rng: Rng) -> tuple[Matrix, Index]:
    """Clusters that each have a shape of their own."""
    d, k = int(rng.choice([2, 2, 2, 3, 5, 8])), _whole(rng, 2, 16)
    X, y = _blobs(rng, k * between(rng, 40, 500), d, k, rng.uniform(3.5, 7))
    for own in (y == c for c in range(k)):
        stretch = np.linalg.qr(rng.normal(size=(d, d)))[0] * rng.uniform(0.3, 1.5, (d, 1))
        X[own] = (X[own] - X[own].mean(axis=0)) @ stretch + X[own].mean(axis=0)
    return X, y


def _padded(rng: Rng) -> tuple[Matrix, Index]:
    X, y = _blobs(
        rng, n := between(rng, 200, 800), _whole(rng, 2, 6), _whole(rng, 2, 5), rng.uniform(7, 11)
    )
    levels = _whole(rng, 2, 6)
    extras = [
        rng.normal(size=(n, 2 * levels)),
        np.eye(levels)[rng.integers(levels, size=n)],
        rng.integers(levels, size=n),
    ]
    return scale(np.c_[X, extras[rng.integers(3)]]), y


def _ratings(rng: Rng) -> tuple[Matrix, Index]:
    d, y = _whole(rng, 1, 9), rng.integers(2, size=between(rng, 200, 1200))
    sides = np.outer(2 * y - 1, rng.choice([-1, 1], d)) * rng.uniform(1.2, 1.6)
    return rng.normal(3 + sides, rng.uniform(0.55, 0.75)).round().clip(1, 5), y


def _flags(rng: Rng) -> tuple[Matrix, Index]:
    k, d = _whole(rng, 2, 6), _whole(rng, 16, 40)
    y = rng.integers(k, size=between(rng, 150, 800))
    return (
        (rng.random((k, d)) < 0.4)[y] ^ (rng.random((len(y), d)) < rng.uniform(0.03, 0.12))
    ) / 1, y


def _topics(rng: Rng) -> tuple[Matrix, Index]:
    k, d = between(rng, 3, 25), between(rng, 40, 400)
    y = rng.choice(k, k * 20 + _whole(rng, 200, 900), p=rng.dirichlet(np.full(k, 4.0)))
    spreads = rng.uniform(0.7, 1.3, (k, 1)) * rng.uniform(0.9, 1.6)
    X = rng.normal(rng.normal(size=(k, d))[y], spreads[y])
    return normalize(X) if rng.random() < 0.5 else X, y


def _piles(rng: Rng) -> tuple[Matrix, Index]:
    X, y = _blobs(
        rng, between(rng, 100, 600), _whole(rng, 1, 6), k := _whole(rng, 2, 9), rng.uniform(8, 14)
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
    n, d = between(rng, 60, 400), _whole(rng, 1, 3)
    y = np.repeat(range(3), [n, *np.maximum(n * rng.uniform(0.03, 0.12, 2), 3).astype(int)])
    centres = np.outer([0, -rng.uniform(5, 7), rng.uniform(5, 7)], np.eye(d)[0])
    return rng.normal(centres[y], np.where(y, rng.uniform(0.2, 0.6), 1)[:, None]), y


def _few(rng: Rng) -> tuple[Matrix, Index]:
    """A handful of rows, in two tight groups or two piles."""
    y, d = np.arange(_whole(rng, 4, 10)) % 2, _whole(rng, 1, 5)
    centres = normalize(rng.normal(size=(1, d))) * y[:, None]
    return rng.normal(centres, rng.choice([0, 0.02, 0.05, 0.07])), y


# Each kind, with the number of tables that it gives for each seed.
KINDS: dict[Callable[[Rng], tuple[Matrix, Index]], int] = {
    **dict.fromkeys([_column, _padded, _ratings, _flags, _topics, _piles, _unequal, _drawing], 1),
    **dict.fromkeys([drawings.spirals, drawings.rings, drawings.stripes, drawings.lumps], 2),
    **dict.fromkeys([_touching, _mixed, _satellites, _few, _telling, _ellipsoids], 2),
    **dict.fromkeys([_tiny, _crowd, _handfuls, _minority, drawings.crescents], 3),
    **dict.fromkeys([drawings.dotted, drawings.streaks], 2),
    drawings.patches: 4,
    **dict.fromkeys([_sliver, _court], 4),
    _jostling: 5,
}


def clustered(seeds: range = range(16)) -> Iterator[tuple[str, Matrix, Index]]:
    """The name, rows and classes of each set; -1 is noise."""
    yield from draws(range(2 * len(seeds)))
    for seed in seeds:
        for place, kind in enumerate(kind for kind, count in KINDS.items() for _ in range(count)):
            name = f"{kind.__name__.lstrip('_')} {seed}.{place}"
            yield name, *kind(np.random.default_rng([seed, place]))


def _throng(rng: Rng) -> tuple[Matrix, Index]:
    """A large table of few or many blobs, which may touch."""
    n, d = between(rng, 5000, 60_000), between(rng, 3, 60)
    return _blobs(rng, n, d, between(rng, 2, 300), rng.uniform(4, 12))


def _corpus(rng: Rng) -> tuple[Matrix, Index]:
    """A large table of directions, in many topics of unequal size and spread."""
    k, d = between(rng, 10, 200), between(rng, 40, 200)
    y = rng.choice(k, between(rng, 5000, 25_000), p=rng.dirichlet(np.full(k, 2.0)))
    spreads = rng.uniform(0.7, 1.3, (k, 1)) * rng.uniform(0.7, 1.3)
    return normalize(rng.normal(rng.normal(size=(k, d))[y], spreads[y])), y


def _tailed(rng: Rng) -> tuple[Matrix, Index]:
    """A large table of one population, with skewed columns or heavy tails."""
    shape = between(rng, 5000, 60_000), between(rng, 2, 30)
    skewed = rng.lognormal(0, rng.uniform(0.4, 1.2), shape)
    heavy = rng.standard_t(rng.uniform(2.5, 6), shape)
    return scale(skewed if rng.random() < 0.6 else heavy), np.zeros(shape[0], np.intp)


def large(seeds: range = range(40)) -> Iterator[tuple[str, Matrix, Index]]:
    """Tables of which a fit judges only a sample."""
    for seed in seeds:
        for place, kind in enumerate([_throng, _corpus, _tailed]):
            name = f"{kind.__name__.lstrip('_')} {seed}"
            yield name, *kind(np.random.default_rng([seed, 4000 + place]))


def faint(seeds: range = range(150)) -> Iterator[tuple[str, Matrix, Index]]:
    """Groups that enough rows would show, in tables of every size and width."""
    for seed in seeds:
        rng = np.random.default_rng([seed, 3000])
        n, d = between(rng, 8, 1500), between(rng, 1, 500)
        yield f"faint {seed}", *_blobs(rng, n, d, 2, rng.uniform(3, 5))


def nested(seeds: range = range(16)) -> Iterator[tuple[str, Matrix, Index]]:
    """Topics within themes, labelled by topic. Either level is right, so these serve only with k."""
    for seed in seeds:
        rng = np.random.default_rng([seed, 2000])
        themes, each, d = _whole(rng, 3, 9), _whole(rng, 3, 12), between(rng, 20, 150)
        y = np.arange(min(2000, 30 * themes * each)) % (themes * each)
        centres = rng.normal(rng.normal(size=(themes, 1, d)), 5.5 / d**0.5, (themes, each, d))
        yield f"nested {seed}", rng.normal(centres.reshape(-1, d)[y]), y


def featureless(seeds: range = range(22)) -> Iterator[tuple[str, Matrix]]:
    """Tables of many kinds, each of one population."""
    for seed in seeds:
        rng = np.random.default_rng([seed, 1000])

        def cloud(least: int = 25, most: int = 1500, rng: Rng = rng) -> Matrix:
            return rng.normal(
                size=(between(rng, least, most), rng.choice([1, 2, 2, 3, 4, 5, 8, 12, 20, 60]))
            )

        def long(rng: Rng = rng) -> Matrix:
            return (X := cloud()) + rng.normal(size=(len(X), 1)) * rng.uniform(0, 2)

        hollow = normalize(rng.normal(size=(between(rng, 400, 3000), _whole(rng, 2, 4))))
        n = between(rng, 200, 1500)
        kinds = {
            "round": cloud(),
            "large": (rng.normal if seed % 2 else rng.uniform)(
                size=(between(rng, 1500, 12_000), between(rng, 1, 12))
            ),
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
            "wide": rng.normal(size=(between(rng, 15, 200), between(rng, 20, 800))),
        }
        yield from ((f"{kind} {seed}", X) for kind, X in kinds.items())
        for i in range(3):
            yield f"long {seed}.{i}", long()
            yield (
                f"skewed {seed}.{i}",
                scale(np.exp(rng.uniform(0.3, 1.1) * scale(long() if i else cloud()))),
            )
        yield f"round {seed}.0", cloud()
        yield f"rated {seed}.0", np.round(0.7 * long()).clip(-2, 2)
        yield from ((f"handful {seed}.{i}", cloud(5, 25)) for i in range(8))
        yield from (
            (f"handful {seed}.{i}", rng.normal(size=(_whole(rng, 5, 18), _whole(rng, 2, 7))))
            for i in range(8, 24)
        )
        for i in range(2):
            ring = normalize(rng.normal(size=(between(rng, 500, 2500), 2)))
            yield f"ring {seed}.{i}", rng.normal(ring, rng.uniform(0.02, 0.06))
        for i, d in enumerate([1, 1, 1, 2, 2, 3]):
            yield f"level {seed}.{i}", rng.random((between(rng, 60, 1500), d))
