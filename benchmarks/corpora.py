"""Whole collections of texts, as embeddings, beside the peers that are made for them."""

from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize

from benchmarks import peers
from benchmarks.quality import Row, Tables
from svc_nb.cluster import SVC
from svc_nb.numeric.arrays import Index, Matrix

N_SEEDS = 5


def embedded(data: Path) -> Iterator[tuple[str, Matrix, Index]]:
    """Each corpus: its name, its rows of length 1, and their classes."""
    for file in sorted((data / "corpora").glob("*.npz")):
        with np.load(file) as stored:
            yield file.stem, normalize(stored["X"].astype(np.float32)), stored["y"]


def _scores(data: Path, methods: dict[str, Callable[[Matrix, int], Index]]) -> pd.DataFrame:
    """The ARI and the time of some methods, each of which takes the rows and the true k."""
    rows: list[Row] = []
    for place, (name, X, y) in enumerate(embedded(data)):
        for method, find in methods.items():
            if place == 0:
                find(X[:4500], 2)  # so that its compiling is not timed
            start = perf_counter()
            labels = find(X, len(set(y)))
            seconds = perf_counter() - start
            labels = peers.without_noise(X, labels)
            row: Row = {"set": name, "method": method, "seconds": seconds, "k": len(set(labels))}
            rows.append(row | {"ari": adjusted_rand_score(y, labels)})
    return pd.DataFrame(rows)


def _seeded(seed: int) -> Callable[[Matrix, int], Index]:
    """An unaided fit with this seed."""
    return lambda X, _: SVC(random_state=seed).fit_predict(X)


def corpora(data: Path, out: Path) -> Tables:
    """Ours and the peers, in one run, so that their times can be compared."""
    methods = {
        "SVC": _seeded(0),
        "Leiden": lambda X, _: peers.leiden(X),
        "EVoC": lambda X, _: peers.evoc(X),
        "UMAP, then HDBSCAN": lambda X, _: peers.as_bertopic(X),
        "SVC, told k": lambda X, k: SVC(k).fit_predict(X),
        "k-means, told k": lambda X, k: KMeans(k, random_state=0).fit_predict(X),
    }
    others = {f"SVC, seed {seed}": _seeded(seed) for seed in range(1, N_SEEDS)}
    return {"corpora": _scores(data, methods | others)}
