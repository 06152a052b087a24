"""Whole collections of texts, as embeddings, beside the peers that are made for them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter

import pandas as pd
from sklearn.cluster import KMeans

from benchmarks import peers, sets
from benchmarks.quality import Row, Tables
from benchmarks.sets import Case
from benchmarks.weights import unseen
from svc_nb.cluster import SVC
from svc_nb.numeric.arrays import Index, Matrix

Method = Callable[[Matrix, int], Index]  # it takes the rows and the true k
N_SEEDS = 5


def _scores(cases: Iterable[Case], out: Path, methods: dict[str, Method]) -> pd.DataFrame:
    """The ARI and the time of some methods on each corpus."""
    rows: list[Row] = []
    for place, case in enumerate(cases):
        for method, find in methods.items():
            if place == 0:
                find(case.X[:4500], 2)  # so that its compiling is not timed
            with unseen(case, out):
                start = perf_counter()
                labels = find(case.X, max(case.ks))
                seconds = perf_counter() - start
            labels = peers.without_noise(case.X, labels)
            row: Row = {"set": case.name, "method": method, "seconds": seconds}
            rows.append(row | {"k": len(set(labels)), "ari": case.ari(labels)})
    return pd.DataFrame(rows)


def _seeded(seed: int) -> Method:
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
    return {"corpora": _scores(sets.corpora(data), out, methods | others)}
