"""The labelled sets that the weights are fitted to, with the candidates of each."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from sklearn import datasets
from sklearn.preprocessing import scale

from benchmarks import hard, simulated
from benchmarks.sets import Case, battery, real_cases
from svc_nb.numeric.agreement import agreement
from svc_nb.numeric.arrays import Matrix, Vector
from svc_nb.numeric.neighbours import closest
from svc_nb.sample.rows import distinct_rows
from svc_nb.sample.summary import summarise
from svc_nb.search.candidates import candidates_of
from svc_nb.search.proposals import Settings, spheres_of
from svc_nb.selection.evidence import Evidence, measure
from svc_nb.spaces.views import views_of

# Sets that are one set under several names must share a fold.
ALIASES = {
    "other/iris": "iris",
    "other/iris5": "iris",
    "uci/wine": "wine",
    "uci/wdbc": "breast_cancer",
}


class Example(NamedTuple):
    group: str
    name: str
    source: str  # the set that it was made from
    evidence: Evidence
    aris: Vector  # of each partition
    k: int = 0  # that the fit was asked for, if any


def evidence_of(X: Matrix, k: int = 0) -> Evidence:
    """What a fit measures, given a k or none. No weight has a part in it."""
    views = views_of(summary := summarise(distinct_rows(X)))
    settings = Settings(range(k, k + 1) if k else range(0))
    proposals = spheres_of(views, None, None, settings)
    return measure(candidates_of(summary, views, proposals, None, settings), views, summary)


def _example(case: Case, k: int = 0) -> Example:
    evidence = evidence_of(case.X, k)
    labels = evidence.partitions[:, closest(evidence.summary.rows, case.X)]
    aris = [
        agreement(np.vstack([y, labels])[:, y > 0].copy(), np.ones((y > 0).sum()), first=1)[0, 1:]
        for y in case.references
    ]
    none = np.empty((0, 0))
    light = evidence._replace(
        partitions=evidence.partitions.astype(np.int16),
        summary=evidence.summary._replace(rows=none, points=none, winsorised=none),
    )
    source = case.name.split("#")[0]
    return Example(
        case.group, case.name, ALIASES.get(source, source), light, np.max(aris, axis=0), k
    )


def variants(case: Case, group: str) -> Iterator[Case]:
    """A set with fewer rows: twice with fewer classes too, and once with a column of dice."""
    (y, *_), standardised = case.references, np.allclose(case.X.var(axis=0), 1)
    for turn in range(3):
        rng, classes = np.random.default_rng([turn, len(y)]), np.unique(y[y > 0])
        share = rng.uniform(0.4, 1) if turn < 2 else 1
        rows = np.flatnonzero(
            np.isin(y, rng.permutation(classes)[: max(2, round(len(classes) * share))])
        )
        rows = rng.permutation(rows)[: int(min(1200, len(rows) * rng.uniform(0.7, 0.95)))]
        X = case.X[rows]
        if standardised:
            X = scale(X if turn < 2 else np.c_[X, rng.integers(rng.integers(2, 5), size=len(X))])
        if len(rows) >= 40 and np.bincount(y[rows]).max() < 0.95 * len(rows):
            yield Case(group, f"{case.name}#{turn}", X, [y[rows]])


def _classics() -> Iterator[Case]:
    """scikit-learn's own four, as they come and standardised."""
    for name in ["iris", "wine", "breast_cancer", "digits"]:
        X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
        for form, rows in {"raw": X, "scaled": scale(X)}.items():
            yield (case := Case("classic", f"{name}#{form}", rows, [y + 1]))
            yield from variants(case, "variant")


def examples(data: Path) -> list[Example]:
    real = real_cases(data)
    drawn = [
        (f"{each.name}#{seed}", each.X, each.y)
        for seed in range(100, 104)
        for each in hard.drawn(seed)
    ]
    cases = [
        *real,
        *(each for case in real for each in variants(case, "variant")),
        *battery(data),
        *_classics(),
        *(
            Case("simulated" if y.any() else "featureless", name, X, [y + 1])
            for name, X, y in [*simulated.clustered(), *drawn]
        ),
        *(
            Case("featureless", name, X, [np.ones(len(X), int)])
            for name, X in simulated.featureless()
        ),
    ]
    # The same again with k given, for the small ones; a featureless set, and blobs that are asked for
    # too many clusters, should give compact segments.
    small = [case for case in cases if 40 <= len(case.X) <= 2000]
    asked = [
        (case, len(set(case.references[0]) - {0})) for case in small if case.group != "featureless"
    ]
    asked += [(case, 2 + i % 5) for i, case in enumerate(small) if case.group == "featureless"][::4]
    asked += [(Case("variant", name, X, [y + 1]), y.max() + 1) for name, X, y in simulated.nested()]
    blobs = [
        case
        for case in small
        if case.name.split()[0] in ("blobs", "wide", "touching", "topics", "unequal")
    ]
    asked += [
        (case._replace(group="featureless"), 2 * case.references[0].max() + 1) for case in blobs
    ]
    return list(
        Parallel(-1)(delayed(_example)(*pair) for pair in [*((case, 0) for case in cases), *asked])
    )
