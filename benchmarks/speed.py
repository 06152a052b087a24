"""Time and memory, as ratios to peers in the same run."""

import os
import platform
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from joblib import parallel_config
from sklearn import svm
from sklearn.datasets import make_blobs, make_moons
from sklearn.metrics import adjusted_rand_score

from benchmarks import peers
from benchmarks.quality import Row, Tables
from svc_nb.cluster import SVC
from svc_nb.kernels import Kernel
from svc_nb.numeric.arrays import Index, Matrix, Vector
from svc_nb.solving.blocks import multiplier
from svc_nb.sphere import SVDD
from svc_nb.svm import SVMClassifier


def timed(work: Callable[[], Any], repeats: int = 3) -> tuple[float, Any]:
    """The best of a few runs, which leaves out compilation. Work over 10 s runs once."""
    best = np.inf
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        best = min(best, time.perf_counter() - start)
        if best > 10:
            break
    return best, result


def _row(work: str, ours: float, peer: str, theirs: float, check: str) -> Row:
    return {
        "work": work,
        "seconds": ours,
        "peer": peer,
        "peer seconds": theirs,
        "times faster": theirs / ours,
        "check": check,
    }


def _objective(vectors: Matrix, beta: Vector, gamma: float) -> float:
    return float(beta @ multiplier(Kernel("rbf", gamma), vectors)(vectors, beta) / beta.sum() ** 2)


def _spheres() -> list[Row]:
    sets = {
        "moons": (make_moons(20_000, noise=0.08, random_state=0)[0], 20),
        "blobs": (make_blobs(20_000, 16, centers=8, random_state=0)[0], 0.03),
    }
    rows = []
    for name, (X, gamma) in sets.items():
        for nu in [0.1, 0.5]:
            ours, a = timed(partial(SVDD(gamma, nu).fit, X))
            theirs, b = timed(partial(svm.OneClassSVM(gamma=gamma, nu=nu, cache_size=1000).fit, X))
            excess = (
                _objective(X[a.support_], a.dual_coef_, gamma)
                / _objective(b.support_vectors_, b.dual_coef_[0], gamma)
                - 1
            )
            rows.append(
                _row(
                    f"SVDD, 20,000 {name}, nu {nu}",
                    ours,
                    "OneClassSVM",
                    theirs,
                    f"objective {excess:+.0e}",
                )
            )
    return rows


def _classifiers() -> list[Row]:
    sets = {
        "moons": make_moons(25_000, noise=0.3, random_state=0),
        "blobs": make_blobs(25_000, 16, centers=2, cluster_std=12, random_state=0),
    }
    rows = []
    for name, (X, y) in sets.items():
        (ours, a), (theirs, b) = (
            timed(partial(model.fit, X[:20_000], y[:20_000]))
            for model in [SVMClassifier(), svm.SVC(cache_size=1000)]
        )
        right = [model.score(X[20_000:], y[20_000:]) for model in (a, b)]
        rows.append(
            _row(
                f"SVMClassifier, 20,000 {name}",
                ours,
                "svm.SVC",
                theirs,
                f"accuracy {right[0]:.3f} and {right[1]:.3f}",
            )
        )
    return rows


def ratios(data: Path, out: Path) -> Tables:
    return {"speed": pd.DataFrame(_spheres() + _classifiers())}


def peak_megabytes() -> float:
    """On Linux, getrusage would report the parent's peak if that were higher."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1e3


def blobs(n: int, d: int) -> tuple[Matrix, Index]:
    """Five blobs, and a remote one of 0.5%."""
    centres = np.zeros((6, d))
    centres[:, :2] = [(0, 0), (10, 0), (0, 10), (10, 10), (20, 5), (30, 25)]
    X, y = make_blobs([n * 199 // 1000] * 5 + [n // 200], centers=centres, random_state=0)
    return X, y


def _measure(method: str, n: int, d: int) -> Row:
    """One fit, in a process of its own."""
    X, y = blobs(n, d)
    methods: dict[str, Callable[[Matrix], Any]] = {
        "SVC": SVC().fit_predict,
        "HDBSCAN": partial(peers.hdbscan, min_samples=5),
        "k-means by silhouette": peers.quick_kmeans,
    }
    methods[method](X[:: n // 500].copy())  # compile
    with parallel_config(backend="threading"):  # so that all the memory is in this process
        seconds, labels = timed(partial(methods[method], X), 1)
    megabytes, labels = peak_megabytes(), peers.without_noise(X, labels)
    return {
        "method": method,
        "rows": n,
        "columns": d,
        "seconds": seconds,
        "megabytes": megabytes,
        "k": len(set(labels)),
        "ari": adjusted_rand_score(y, labels),
    }


def scaling(data: Path, out: Path) -> Tables:
    """Each peer stops at the size where one fit would take minutes."""
    most = {"SVC": 7, "HDBSCAN": 5, "k-means by silhouette": 6}
    plans = [(method, 10**power, 2) for method in most for power in range(3, most[method] + 1)]
    plans += [(method, 10_000, d) for method in most for d in [50]]
    runs = []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for plan in plans:
            runs.append(pool.submit(_measure, *plan).result())
            print(runs[-1], flush=True)
    return {"scaling": pd.DataFrame(runs)}


def machine(data: Path, out: Path) -> Tables:
    about = {
        "processor": platform.machine(),
        "cores": os.cpu_count(),
        "Python": platform.python_version(),
    }
    packages = ["numpy", "numba", "scikit-learn", "hdbscan", "genieclust"]
    return {"machine": pd.DataFrame([about | {name: version(name) for name in packages}])}
