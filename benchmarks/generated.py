"""Simulated sets."""

from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree
from sklearn import datasets

from svc_nb.numeric.arrays import Index, Matrix

SEEDS = range(9100, 9108)


def _shape(rng: np.random.Generator, n: int) -> Matrix:
    """An arc, a wave, a rectangle or an ellipse, turned at random."""
    t, blur = rng.random(n), rng.normal(0, rng.uniform(0.1, 0.25), (n, 2))
    arc, turn = rng.uniform(1.5, 4.5) * t, rng.uniform(0, 2 * np.pi)
    shapes = [
        rng.uniform(2, 4) * np.c_[np.cos(arc), np.sin(arc)] + blur,
        np.c_[6 * t, np.sin(rng.uniform(5, 12) * t)] + blur,
        rng.random((n, 2)) * rng.uniform(1, 6, 2),
        rng.normal(size=(n, 2)) * rng.uniform(0.3, 1, 2),
    ]
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    return np.asarray(shapes[rng.integers(len(shapes))] @ rotation)


def mixed_shapes(rng: np.random.Generator, k: int) -> tuple[Matrix, Index]:
    """Shapes packed close without touching, and 5% of noise, which is labelled -1."""
    parts = [_shape(rng, int(rng.integers(60, 300)))]
    gap, room = rng.uniform(0.3, 0.8), 3.0
    while len(parts) < k:
        part = _shape(rng, int(rng.integers(60, 300))) + rng.uniform(-room, room, 2)
        if KDTree(np.vstack(parts)).query(part)[0].min() > gap:
            parts.append(part)
        room += 0.02
    X, y = np.vstack(parts), np.repeat(range(k), [len(part) for part in parts])
    noise = rng.uniform(X.min(axis=0), X.max(axis=0), (len(X) // 20, 2))
    return np.r_[X, noise], np.r_[y, np.full(len(noise), -1)]


def draws(seeds: range = SEEDS) -> Iterator[tuple[str, Matrix, Index]]:
    """The name, rows and classes of each set. The default seeds play no part in the design."""
    for seed in seeds:
        rng = np.random.default_rng(seed)
        n, k = int(rng.choice([300, 600, 1200])), int(rng.integers(2, 8))
        many = int(rng.integers(10, 31))
        sizes = np.maximum(rng.dirichlet(np.full(k, 3.0)) * n, 20).astype(int)
        plane = datasets.make_blobs(sizes, cluster_std=rng.uniform(0.4, 1.2, k), random_state=seed)
        wide = datasets.make_blobs(sizes, 20, cluster_std=rng.uniform(2, 5, k), random_state=seed)
        kinds = {
            "blobs": plane,
            "sheared": (plane[0] @ rng.normal(size=(2, 2)), plane[1]),
            "wide": wide,
            "crowd": datasets.make_blobs(
                50 * many, centers=many, center_box=(0, 10 * many**0.5), random_state=seed
            ),
            "correlated": datasets.make_classification(
                n,
                10,
                n_informative=4,
                n_classes=k,
                n_clusters_per_class=1,
                class_sep=2.5,
                flip_y=0,
                random_state=seed,
            ),
            "moons": datasets.make_moons(n, noise=rng.uniform(0.05, 0.13), random_state=seed),
            "rings": datasets.make_circles(
                n, noise=rng.uniform(0.03, 0.08), factor=0.5, random_state=seed
            ),
            "shapes": mixed_shapes(rng, k),
        }
        for kind, (X, y) in kinds.items():
            yield f"{kind} {seed}", X, y
