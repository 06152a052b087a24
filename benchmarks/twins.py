"""What a whole fit would lose without each routine that has a plainer twin."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from sklearn.datasets import make_moons
from sklearn.metrics import pairwise_distances_argmin
from sklearn.neighbors import NearestNeighbors
from sklearn.utils import gen_batches

from benchmarks.patching import replaced
from benchmarks.quality import Tables
from benchmarks.speed import blobs, timed
from svc_nb.cluster import SVC
from svc_nb.kernels import Kernel
from svc_nb.numeric.arrays import Index, Matrix, Vector
from svc_nb.numeric.neighbours import stretched
from svc_nb.numeric.products import distances_to
from svc_nb.sphere import SVDD


def _untiled(gamma: float, X: Matrix, dtype: object) -> Callable[[Matrix, Vector], Vector]:
    kernel, blocks = Kernel("rbf", gamma), list(gen_batches(len(X), 128))
    return lambda sources, beta: np.concatenate([kernel(X[b], sources) @ beta for b in blocks])


def _scipy_components(n: int, edges: Index) -> Index:
    graph = csr_array((np.ones(len(edges)), edges.T), (n, n))
    return np.asarray(connected_components(graph, directed=False)[1], np.intp)


def _brute_closest(points: Matrix, X: Matrix, stretch: Matrix | None) -> Any:
    found = pairwise_distances_argmin(stretched(X, stretch, points.shape[1]), points)
    return found, np.ones(len(X), bool)


def _brute_nearest(points: Matrix, X: Matrix, k: int) -> Any:
    places = NearestNeighbors(algorithm="brute").fit(points).kneighbors(X, k, False)
    return distances_to(points, X, places), places, np.ones(len(X), bool)


def slowdowns(data: Path, out: Path) -> Tables:
    """The time of a fit with the plainer twin, over its time as it ships. They take turns."""
    fits = {
        f"SVC, {n:,} × {d}": partial(SVC().fit, blobs(n, d)[0])
        for n, d in [(1000, 2), (1000, 10), (5000, 50)]
    }
    sphere = {
        "SVDD, 20,000 × 2": partial(SVDD(20).fit, make_moons(20_000, noise=0.1, random_state=0)[0])
    }
    twins: list[tuple[str, str, object, dict[str, Any]]] = [
        ("gaussian_product", "the kernel in plain blocks", _untiled, sphere),
        ("components", "SciPy's connected components", _scipy_components, fits),
        ("likely_closest", "scikit-learn's brute force", _brute_closest, fits),
        ("likely_nearest", "scikit-learn's brute force", _brute_nearest, fits),
    ]
    rows = []
    for name, words, twin, work in twins:
        for job, fit in work.items():
            ours, theirs = [], []
            for _ in range(3):
                ours.append(timed(fit, 1)[0])
                with replaced(name, twin):
                    theirs.append(timed(fit, 1)[0])
            rows.append(
                {
                    "routine": name,
                    "replaced by": words,
                    "fit": job,
                    "slowdown": min(theirs) / min(ours),
                }
            )
    return {"twins": pd.DataFrame(rows)}
