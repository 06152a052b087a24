"""How much a few hints help a simulated user, who means the true classes or a few columns."""

import warnings
from functools import partial
from pathlib import Path
from time import perf_counter
from unittest.mock import Mock, patch
from zlib import crc32

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import adjusted_rand_score
from sklearn.semi_supervised import LabelSpreading
from threadpoolctl import threadpool_limits

from benchmarks.intents import Intent, intents
from benchmarks.quality import Row, Tables, table_of
from benchmarks.sets import Case, real_cases
from benchmarks.weights import unseen
from svc_nb.cluster import SVC
from svc_nb.numeric.arrays import Index, Mask, Matrix
from svc_nb.reasons import N_RECENT

ANSWERS, LABELS, MOST_ROWS = [5, 10, 20, 40, 100], [10, 20, 40, 100], 1000


def sample(case: Case) -> tuple[Matrix, Index, np.random.Generator]:
    """At most a thousand rows that have a class, and the set's own source of chance."""
    rng, y = np.random.default_rng(crc32(case.name.encode())), case.references[0]
    rows = rng.permutation(np.flatnonzero(y > 0))[:MOST_ROWS]
    return case.X[rows], y[rows], rng


def turn(model: SVC, y: Index, slips: bool = False) -> SVC:
    """The model after one more answer, from a user who means `y`."""
    try:
        i, j = model.question()
    except ValueError:  # a small table is settled early
        return model
    is_same = (y[i] == y[j]) != slips
    return model.guided(same=[(i, j)]) if is_same else model.guided(different=[(i, j)])


def answered(model: SVC, y: Index, slips: Mask) -> dict[int, SVC]:
    """The model after some numbers of answers. `slips` says which answers are wrong."""
    models = {0: model}
    for count, slip in enumerate(slips, 1):
        model = turn(model, y, slip)
        if count in ANSWERS:
            models[count] = model
    return models


def _cobras(case: Case) -> list[Row]:
    from cobras_ts.cobras_kmeans import COBRAS_kmeans

    X, y, _ = sample(case)
    user = Mock(query_points=lambda i, j: y[i] == y[j], update_clustering=id)
    np.random.seed(0)  # noqa: NPY002 - it draws from the global state
    with (
        warnings.catch_warnings(action="ignore"),
        threadpool_limits(1),
        patch.dict(vars(np), int=int),
    ):  # it predates NumPy 2
        steps = COBRAS_kmeans(X, user, ANSWERS[-1]).cluster()[1]
    about = {"set": case.name, "hints": "answers", "method": "COBRAS"}
    return [about | {"count": n, "ari": adjusted_rand_score(y, steps[:n][-1])} for n in ANSWERS]


def cobras(data: Path, out: Path) -> Tables:
    return {"cobras": table_of(_cobras, real_cases(data))}


def _steered(case: Case, out: Path) -> list[Row]:
    (X, y, rng), rows = sample(case), list[Row]()

    def note(hints: str, count: int, method: str, ari: float, confidence: float = np.nan) -> None:
        about = {"set": case.name, "hints": hints, "count": count, "method": method}
        rows.append(about | {"ari": ari, "confidence": confidence})

    with unseen(case, out):
        model = SVC().fit(X)
    slips = {"SVC": np.zeros(100, bool), "SVC, a tenth wrong": rng.permutation(20) < 2}
    for method, wrong in slips.items():
        for count, each in answered(model, y, wrong).items():
            note("answers", count, method, adjusted_rand_score(y, each.labels_), each.confidence_)
    for count in LABELS:
        labelled = rng.permutation(len(y)) < min(count, len(y) // 3)
        known, score = np.where(labelled, y, -1), partial(adjusted_rand_score, y[~labelled])
        with warnings.catch_warnings(action="ignore"):
            guided = model.guided(known=known)
            spread = LabelSpreading("knn", n_neighbors=10, alpha=0.8, max_iter=100).fit(X, known)
            classified = known[labelled][[0] * sum(~labelled)]
            if np.ptp(y[labelled]):
                classified = (
                    LogisticRegression(max_iter=300)
                    .fit(X[labelled], y[labelled])
                    .predict(X[~labelled])
                )
        note("labelled rows", count, "SVC", score(guided.labels_[~labelled]), guided.confidence_)
        note("labelled rows", count, "logistic regression", score(classified))
        note("labelled rows", count, "label spreading", score(spread.transduction_[~labelled]))
    return rows


def steering(data: Path, out: Path) -> Tables:
    return {"steering": table_of(partial(_steered, out=out), real_cases(data))}


def _meant(intent: Intent) -> list[Row]:
    """The scores of each way to say what one means."""
    X, y = intent.X, intent.y
    rng = np.random.default_rng(crc32(f"{intent.name} {intent.kind}".encode()))
    model = SVC().fit(X)
    users = {"right": np.zeros(20, bool), "careless": rng.permutation(20) < 2}
    users["random"] = rng.random(10) < 0.5
    found = {("unaided", 0): model}
    for user, slips in users.items():
        found |= {(user, n): each for n, each in answered(model, y, slips).items() if n}
    known = np.where(rng.permutation(len(y)) < 25, y, -1)
    with warnings.catch_warnings(action="ignore"):
        found["labels", 25] = model.guided(known=known)
    for weight in (2, 3, 5):
        weights = dict.fromkeys(intent.columns.tolist(), weight)
        found["weight", weight] = SVC(column_weights=weights).fit(X)
    found["those columns alone", 0] = SVC().fit(X[:, intent.columns])

    rows: list[Row] = []
    for (way, count), each in found.items():
        scored = known < 0 if way == "labels" else slice(None)
        row: Row = {"set": intent.name, "kind": intent.kind, "unseen": int(intent.is_unseen)}
        row |= {"way": way, "count": count, "confidence": each.confidence_}
        row |= {"foreseen": each.foreseen_[-N_RECENT:].sum()}
        rows.append(row | {"ari": adjusted_rand_score(y[scored], each.labels_[scored])})
    return rows


def _turns() -> pd.DataFrame:
    """The time of a question and its update on 20,000 rows of 30 columns, in fits of those."""
    X, _ = make_blobs(20_000, 30, centers=6, cluster_std=6, random_state=0)
    y = 2 * (X[:, 3] > 0) + (X[:, 7] > 1)
    answered(SVC().fit(X[:3000]), y, np.zeros(10, bool))  # so that everything is compiled
    times = [perf_counter()]
    model = SVC().fit(X)
    for _ in range(21):
        times.append(perf_counter())
        model = turn(model, y)
    fit, first, *later = np.diff(times)
    seconds = {"first": first, "later, mean": np.mean(later), "later, slowest": max(later)}
    return pd.DataFrame({"turn": list(seconds), "fits": np.array(list(seconds.values())) / fit})


def meant(data: Path, out: Path) -> Tables:
    """Users who mean a few columns."""
    rows = Parallel(-1)(delayed(_meant)(intent) for intent in intents(data))
    return {"intents": pd.DataFrame(sum(rows, [])), "turns": _turns()}
