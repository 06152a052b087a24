"""How often the clusters are right, beside the peers."""

import runpy
from collections.abc import Callable
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.metrics import adjusted_rand_score, f1_score

from benchmarks import peers
from benchmarks.sets import Case, all_cases, battery
from svc_nb import plot
from svc_nb.arrays import Index, Matrix
from svc_nb.cluster import SVC

Tables = dict[str, pd.DataFrame]

FINDS_K: dict[str, Callable[[Matrix], Index]] = {
    "SVC": lambda X: SVC().fit_predict(X),
    "SVC, fewest support vectors": lambda X: SVC(criterion="support_vectors").fit_predict(X),
    "k-means by silhouette": peers.kmeans_by_silhouette,
    "mixture by BIC": peers.mixture_by_bic,
    "HDBSCAN": peers.hdbscan,
    "HDBSCAN, tuned 5": lambda X: peers.hdbscan(X, 5),
    "HDBSCAN, tuned 10": lambda X: peers.hdbscan(X, 10),
}
TOLD_K: dict[str, Callable[[Matrix, int], Index]] = {
    "SVC, told k": lambda X, k: SVC(k).fit_predict(X),
    "k-means, told k": peers.kmeans,
    "Genie, told k": peers.genie,
}


def _score(case: Case) -> list[dict[str, object]]:
    about = {"group": case.group, "set": case.name}
    rows: list[dict[str, object]] = []
    for name, method in FINDS_K.items():
        labels = peers.without_noise(case.X, method(case.X))
        k = len(set(labels))
        rows.append(
            {**about, "method": name, "ari": case.ari(labels), "k": k, "k_right": int(k in case.ks)}
        )
    for name, told in TOLD_K.items():
        rows.append(
            {**about, "method": name, "ari": max(case.ari(told(case.X, k)) for k in case.ks)}
        )
    return rows


def scores(data: Path, out: Path) -> Tables:
    results = Parallel(-1)(delayed(_score)(case) for case in all_cases(data))
    return {"quality": pd.DataFrame([row for rows in results for row in rows])}


def gallery(data: Path, out: Path) -> Tables:
    """Every third set of two columns, in order of name, whatever its score."""
    cases = [case for case in battery(data) if case.X.shape[1] == 2][::3]
    found = Parallel(-1)(delayed(SVC().fit_predict)(case.X) for case in cases)
    for ax, case, labels in zip(plot.panels(len(cases), columns=4), cases, found, strict=True):
        plot.clusters(
            case.X, labels, ax=ax, title=f"{case.name.split('/')[1]}: {case.ari(labels):.2f}"
        )
        ax.set(xticks=[], yticks=[])
    plt.savefig(out / "gallery.png", dpi=90)
    return {}


def noise(data: Path, out: Path) -> Tables:
    rows = []
    for case in battery(data):
        if "chameleon" in case.name:
            found = {
                "SVC": SVC(outliers="noise").fit_predict(case.X),
                "HDBSCAN": peers.hdbscan(case.X),
                "HDBSCAN, tuned 5": peers.hdbscan(case.X, 5),
                "HDBSCAN, tuned 10": peers.hdbscan(case.X, 10),
            }
            truth = case.references[0] == 0
            rows.append(
                {
                    "set": case.name,
                    **{name: f1_score(truth, labels < 0) for name, labels in found.items()},
                }
            )
    return {"noise": pd.DataFrame(rows)}


def _is_one(shape: str, n: int, d: int, seed: int) -> dict[str, object]:
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, d)) if shape == "Gaussian" else rng.random((n, d))
    return {"shape": shape, "rows": n, "columns": d, "one": int(SVC().fit(X).n_clusters_ == 1)}


def one_cluster(data: Path, out: Path) -> Tables:
    """Small blobs are the hard ones, and the cheap ones, so they get more trials."""
    runs = Parallel(-1)(
        delayed(_is_one)(shape, n, d, 5000 + trial)
        for shape in ["Gaussian", "uniform"]
        for n, trials in [(200, 40), (600, 10), (2000, 5)]
        for d in [2, 3, 5, 10]
        for trial in range(trials)
    )
    groups = pd.DataFrame(runs).groupby(["shape", "rows", "columns"]).one
    return {"one_cluster": groups.agg(one="sum", trials="size").reset_index()}


def _hard(name: str, X: Matrix, y: Index, least: float | None, k: int | None) -> dict[str, object]:
    model = SVC().fit(X)
    ari = adjusted_rand_score(y, model.labels_)
    passed = ari >= (least or -1) and k in (None, model.n_clusters_)
    return {"case": name, "needs": least, "ari": ari, "passed": int(passed)}


def hard_cases(data: Path, out: Path) -> Tables:
    cases = runpy.run_path(str(data / "hard_cases.py"))["cases"]
    runs = Parallel(-1)(
        delayed(_hard)(name, *case) for seed in range(10) for name, case in cases(seed).items()
    )
    table = pd.DataFrame(runs).groupby("case", sort=False)
    summary = table.agg(
        needs=("needs", "first"),
        worst=("ari", "min"),
        passed=("passed", "sum"),
        seeds=("passed", "size"),
    )
    return {"hard_cases": summary.reset_index()}
