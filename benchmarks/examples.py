"""The labelled sets that the chooser is fitted to, with the candidates of each."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from joblib import Parallel, delayed
from sklearn import datasets
from sklearn.preprocessing import scale

from benchmarks import hard, simulated
from benchmarks.sets import Case, battery, corpora, real_cases
from svc_nb.numeric.arrays import Matrix, Vector
from svc_nb.numeric.neighbours import nearest
from svc_nb.numeric.partitions import agreement
from svc_nb.sample.rows import distinct_rows
from svc_nb.sample.summary import summarise
from svc_nb.search.candidates import candidates_of
from svc_nb.search.proposals import Settings, spheres_of
from svc_nb.selection.evidence import Evidence, measure
from svc_nb.spaces.views import views_of

# Users narrow the search, so some examples do: each is a metric and a value of nu.
NARROWED = [
    ("euclidean", None),
    ("euclidean", None),
    ("auto", 1.0),
    ("auto", 0.3),
    ("learned", None),
]
MOST_ROWS = {"redrawn": 5000, "corpus": 25_000}  # of a variant in these groups


class Example(NamedTuple):
    group: str
    name: str
    fold: int
    evidence: Evidence
    aris: Vector  # of each partition
    k: int  # that the forced candidates were made for; they change nothing about the others
    k_is_true: bool


def evidence_of(X: Matrix, k: int, metric: str = "auto", nu: float | None = None) -> Evidence:
    """What a fit measures. No weight has a part in it."""
    views = views_of(summary := summarise(distinct_rows(X)), metric)
    proposals = spheres_of(views, None, nu, settings := Settings(range(k, k + 1)))
    return measure(candidates_of(summary, views, proposals, None, settings), views, summary)


def example_of(case: Case) -> Example:
    rng, k = np.random.default_rng(crc32(case.name.encode())), len(set(case.references[0]) - {0})
    made = case.group in ("simulated", "featureless", "variant")
    k_is_true = k > 1 and not (made and rng.random() < 0.15)
    k = min(k if k_is_true else int(rng.integers(k + 1, 2 * k + 5)), len(np.unique(case.X, axis=0)))
    narrowed = NARROWED[rng.integers(len(NARROWED))] if made and rng.random() < 0.1 else ()
    evidence = evidence_of(case.X, k, *narrowed)
    distances, places = nearest(evidence.summary.rows, case.X)
    labels, aris = evidence.partitions[:, places[:, 0]], []
    for y in case.references:
        scored = (y > 0) & (distances[:, 0] == 0)
        both = np.vstack([y, labels])[:, scored].copy()
        aris.append(agreement(both, np.ones(scored.sum()), first=1)[0, 1:])
    none = np.empty((0, 0))
    summary = evidence.summary._replace(rows=none, points=none, winsorised=none)
    light = Evidence(evidence.measures, evidence.alike, none.astype(int), summary, None)  # type: ignore[arg-type]
    return Example(case.group, case.name, case.fold, light, np.max(aris, axis=0), k, k_is_true)


def variants(case: Case, group: str, count: int) -> Iterator[Case]:
    """A set with fewer rows and classes; some with a column of dice, in other units, or with fewer columns."""
    (y, *_), standardised = case.references, np.allclose(case.X.var(axis=0), 1)
    for turn in range(count):
        rng, classes = np.random.default_rng([turn, len(y)]), np.unique(y[y > 0])
        share = 1 if turn == 2 else rng.uniform(0.3, 1)
        kept = rng.permutation(classes)[: max(2, round(len(classes) * share))]
        rows = rng.permutation(np.flatnonzero(np.isin(y, kept)))
        most = MOST_ROWS.get(group, 500 if turn else 1000)
        X = case.X[rows := rows[: int(min(most, len(rows) * rng.uniform(0.6, 0.95)))]]
        if turn > 3 and X.shape[1] > 3:
            X = X[:, rng.permutation(X.shape[1]) < X.shape[1] * rng.uniform(0.4, 0.9)]
        if standardised:
            X = scale(np.c_[X, rng.integers(rng.integers(2, 5), size=len(X))] if turn == 2 else X)
            X *= rng.lognormal(0, 1.5 * (turn == 3), X.shape[1])
        if len(rows) >= 40 and np.bincount(y[rows]).max() < 0.95 * len(rows):
            yield Case(group, f"{case.name}#{turn}", X, [y[rows]], case.family or case.name)


def _classics() -> Iterator[Case]:
    """scikit-learn's own four, as they come and standardised."""
    for name in ["iris", "wine", "breast_cancer", "digits"]:
        X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
        for form, rows in {"raw": X, "scaled": scale(X)}.items():
            yield (case := Case("classic", f"{name}#{form}", rows, [y + 1], name))
            yield from variants(case, "variant", 5)


def cases_of(data: Path) -> Iterator[Case]:
    for case in real_cases(data):
        yield from [case, *variants(case, "variant", 8)]
    for case in battery(data):
        yield from [case, *variants(case, "redrawn", 2)]
    for case in corpora(data):
        yield from [case, *variants(case, "corpus", 8)]
    yield from _classics()
    drawn = ((f"{h.name} {seed}", h.X, h.y) for seed in range(100, 106) for h in hard.drawn(seed))
    for name, X, y in [*simulated.clustered(), *simulated.large(), *drawn]:
        yield Case("simulated" if y.max() else "featureless", name, X, [y + 1])
    yield from (Case("nested", name, X, [y + 1]) for name, X, y in simulated.nested())
    yield from (Case("faint", name, X, [y + 1]) for name, X, y in simulated.faint())
    for name, X in simulated.featureless():
        yield Case("featureless", name, X, [np.ones(len(X), int)])


def examples(data: Path) -> list[Example]:
    return list(Parallel(-1)(delayed(example_of)(case) for case in cases_of(data)))
