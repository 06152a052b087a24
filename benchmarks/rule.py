"""What each part of the rule is worth, how much its numbers matter, and where its bars lie."""

from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from benchmarks.generated import featureless
from benchmarks.quality import Tables
from benchmarks.sets import Case, all_cases, battery, battery_case, real_cases
from benchmarks.twins import replaced
from svc_nb.cluster import SVC
from svc_nb.numeric.arrays import Matrix
from svc_nb.numeric.neighbours import nearest
from svc_nb.selection import bars as rule_bars
from svc_nb.selection.beads import peakedness
from svc_nb.selection.criteria import CRITERIA, Criterion, fewest_support_vectors
from svc_nb.selection.evidence import Evidence
from svc_nb.selection.ranking import ranked
from svc_nb.sweep import Verdict, clearness, consensus, ellipsoid_score

Plan = dict[str, tuple[object, object]]

# Each number's lower and higher value. The first group changes the candidates or their terms.
SEARCH: Plan = {
    "MOST_CLUSTERS": (40, 100),
    "NEIGHBOURS": (8, 14),
    "CORE": (0.18, 0.35),
    "STRAY": (2, 5),
    "SHARED": (2, 5),
    "LEAST_DITHER": (0.25, 0.6),
    "JUDGED_AXES": (20, 45),
    "WHITENED_AXES": (2, 4),
    "SHRINKAGE": (0.001, 0.01),
    "WALK": (8, 32),
    "N_WIDTHS": (6, 11),
    "TOO_WIDE": (0.15, 0.4),
    "NARROWEST": (1 / 8, 1 / 2),
    "NUS": ((0.7, 0.4, 0.1), (0.9, 0.6, 0.3)),
    "ROUNDS": (4, 16),
    "FADE": (2, 8),
}
SIZES: Plan = {"MAX_SAMPLE": (10_000, 40_000), "MAX_PROTOTYPES": (1000, 3000)}
CHOICE: Plan = {
    "CUT_FLOOR": (0.002, 0.005),
    "CLEAR": (9, 21),
    "MARGIN": (0.015, 0.06),
    "REBATE": (0.05, 0.2),
    "PARSIMONY": (6, 13),
    "FLAT": (0.93, 0.98),
    "PEAKED": (2.2, 2.4),
    "LEVEL_GAIN": (0.05, 0.18),
    "NEARLY": (0.88, 0.97),
    "RIVAL": (0.3, 0.7),
}


class Fit(NamedTuple):
    spheres: pd.DataFrame
    evidence: Evidence


def recorded(X: Matrix) -> Fit:
    """Fit `SVC`, and keep what its criterion saw."""
    seen = []

    def record(evidence: Evidence) -> Verdict:
        seen.append(evidence)
        return consensus(evidence)

    with patch.dict(CRITERIA, consensus=record):
        spheres = SVC().fit(X).sweep_.spheres.sort_index()
    return Fit(spheres.loc[:, :"forced"], seen[0])


def _variants(case: Case) -> dict[str, float]:
    """The ARI of the winner under each variant of the rule."""
    spheres, evidence = recorded(case.X)
    terms, n = evidence.terms, len(evidence.summary.weights)
    place = nearest(evidence.summary.rows, case.X)[1][:, 0]
    aris = np.array([case.ari(labels[place]) for labels in evidence.partitions])

    def winner(criterion: Criterion = consensus, **constant: object) -> float:
        verdict = criterion(evidence._replace(terms=terms.assign(**constant)))
        return float(aris[ranked(spheres, terms, verdict, range(0)).partition.iloc[0]])

    def only(score: pd.Series) -> float:
        return winner(lambda _: Verdict("", score, score))

    def among(kept: pd.Series) -> float:
        allowed = terms.index.isin(spheres.partition[kept])
        return winner(persistence=terms.persistence * allowed, consensus=terms.consensus * allowed)

    results = {
        "the whole rule": winner(),
        "shape alone": only(np.sqrt(terms.entropy) * clearness(terms, n)),
        "ellipsoids alone": only(ellipsoid_score(terms, n)),
        "without persistence": winner(persistence=terms.persistence.max()),
        "without consensus": winner(consensus=1.0),
        "only the islands of one sphere": among(spheres.nu < 1),
        "only a sphere for each cluster": among(spheres.nu == 1),
        "only the euclidean space": among(spheres.metric == "euclidean"),
        "the fewest support vectors": winner(fewest_support_vectors),
        "the best candidate, picked with the answers": aris.max(),
    }
    for name, values in CHOICE.items():
        for side, value in enumerate(values):
            with replaced(name, value):
                results[f"{name} {side}"] = winner()
    return results


def _moved(name: str, values: tuple[object, ...], aris: list[pd.Series]) -> dict[str, object]:
    """A row of the table, from the sets' scores at the shipped, lower and higher value."""
    lower, higher = ((each - aris[0]).mean() for each in aris[1:])
    low, high = (str(np.round(np.array(value), 3).tolist()) for value in values)
    return {
        "number": name,
        "sets": len(aris[0]),
        "lower": low,
        "change": lower,
        "higher": high,
        "its change": higher,
    }


def ablation(data: Path, out: Path) -> Tables:
    cases = all_cases(data)
    table = pd.DataFrame(Parallel(-1)(delayed(_variants)(case) for case in cases))
    groups = np.array([case.group for case in cases])
    means = table.loc[:, table.columns.str.islower()].groupby(groups, sort=False).mean().T
    real = table[groups != "generated"]
    moved = [
        _moved(name, values, [real["the whole rule"], real[f"{name} 0"], real[f"{name} 1"]])
        for name, values in CHOICE.items()
    ]
    return {
        "ablation": means.rename_axis("rule").reset_index(),
        "choice_numbers": pd.DataFrame(moved),
    }


def _with(name: str, value: object, case: Case) -> float:
    with replaced(name, value):
        return case.ari(SVC().fit_predict(case.X))


def numbers(data: Path, out: Path) -> Tables:
    """Each value means fitting again, so small sets serve for all but the two sizes."""
    small = [case for case in real_cases(data) if len(case.X) <= 700]
    large = [case for case in battery(data) if len(case.X) > 2000][::4]
    rows = []
    for plan, cases in [(SEARCH, small), (SIZES, [*large, battery_case(data, "sipu/birch1")])]:

        def scores(name: str, value: object, cases: list[Case] = cases) -> pd.Series:
            return pd.Series(Parallel(-1)(delayed(_with)(name, value, case) for case in cases))

        shipped = scores("WEAK", rule_bars.WEAK)
        for name, values in plan.items():
            rows.append(_moved(name, values, [shipped, *(scores(name, v) for v in values)]))
    return {"search_numbers": pd.DataFrame(rows)}


def _by_chance(X: Matrix) -> dict[str, float]:
    terms, partitions, summary, coding, ties = recorded(X).evidence
    surplus = (terms.gain + rule_bars.REBATE * terms.entropy).where(terms.n_clusters > 1, -np.inf)
    best = surplus.idxmax()
    beads = peakedness(partitions[best], coding, ties) < rule_bars.PEAKED
    return {
        "CLEAR": clearness(terms, len(summary.weights)).max(),
        "MARGIN": np.nan if beads else surplus[best],
        "LEVEL_GAIN": terms.gain[best] if beads else np.nan,
    }


def bars(data: Path, out: Path) -> Tables:
    """What a table without clusters scores, beside the bars that a split must pass."""
    table = pd.DataFrame(Parallel(-1)(delayed(_by_chance)(X) for X in featureless()))
    quantiles = table.quantile([0.5, 0.9, 0.95, 0.99]).rename(index="{:.0%}".format).T
    bar = [getattr(rule_bars, name) for name in table]
    return {"bars": quantiles.assign(bar=bar).rename_axis("number").reset_index()}
