"""How much a few hints help, when the true classes play the user."""

import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path
from unittest.mock import Mock, patch
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import adjusted_rand_score
from sklearn.semi_supervised import LabelSpreading
from threadpoolctl import threadpool_limits

from benchmarks.quality import Row, Tables, table_of
from benchmarks.sets import Case, real_cases
from benchmarks.weights import unseen
from svc_nb.cluster import SVC
from svc_nb.model.guiding import more_hints, next_question
from svc_nb.numeric.arrays import Index, Matrix

ANSWERS, LABELS, MOST_ROWS = [5, 10, 20, 40, 100], [10, 20, 40, 100], 1000


def sample(case: Case) -> tuple[Matrix, Index, np.random.Generator]:
    """At most a thousand rows that have a class, and the set's own source of chance."""
    rng, y = np.random.default_rng(crc32(case.name.encode())), case.references[0]
    rows = rng.permutation(np.flatnonzero(y > 0))[:MOST_ROWS]
    return case.X[rows], y[rows], rng


def answered(model: SVC, y: Index, slips: Index) -> dict[int, SVC]:
    """The model after each number of answers. `slips` says which answers are wrong.

    A question depends only on the hints, so the clusters are found only where they are scored.
    """
    models, asking, told = {}, model.model_, (list[tuple[int, int]](), list[tuple[int, int]]())
    for count, slip in enumerate(slips, 1):
        assert (levels := asking.levels)
        with suppress(ValueError):  # a small table is settled early
            i, j = next_question(levels)
            told[int((y[i] == y[j]) == slip)].append((i, j))
            same, different = (np.array(pairs, np.intp).reshape(-1, 2) for pairs in told)
            hints = more_hints(model.model_, same, different, {}, np.asarray)
            asking = asking.with_clusters(levels._replace(hints=hints), {})
        if count in ANSWERS:
            models[count] = model.guided(*told)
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
    slips = {"SVC": np.zeros(100, int), "SVC, a tenth wrong": 1 * (rng.permutation(20) < 2)}
    for method, wrong in slips.items():
        for count, each in ({0: model} | answered(model, y, wrong)).items():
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
