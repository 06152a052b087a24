"""What each part of the rule is worth, and how much its constants matter."""

from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from scipy.spatial import KDTree

from benchmarks.quality import Tables
from benchmarks.sets import Case, all_cases, battery
from svc_nb.cluster import SVC
from svc_nb.grid import NUS, Rules, Workers, project, run_grid
from svc_nb.reasons import problem_of
from svc_nb.rows import distinct_rows
from svc_nb.stand_ins import tame
from svc_nb.sweep import TERMS, choose_judge, measure, scores_by, shape_score
from svc_nb.whitening import learned_metrics, principal_axes

POWERS = list(product([0.5, 0.75, 1, 1.5, 2], repeat=2))


def _variants(case: Case) -> dict[str, float]:
    """The ARI of the grid's winner under each variant of the rule."""
    problem = problem_of(distinct_rows(case.X), Rules())
    sample = problem.sample()
    points = tame(sample.points)
    axes = principal_axes(points)
    metrics = {"euclidean": None, **(learned_metrics(points, axes) if axes.shape[1] > 2 else {})}
    spaces = {name: problem.space(sample, metric) for name, metric in metrics.items()}
    trials, scores = run_grid(spaces, None, NUS, Rules(), Workers()), points @ axes
    frame = measure(trials, spaces, scores)
    nearest = {
        name: KDTree(s.points).query(project(case.X - problem.centre, s.metric))[1]
        for name, s in spaces.items()
    }
    first = frame.drop_duplicates("partition")
    ari = {
        p: case.ari(trials[i].labels[nearest[trials[i].metric]]) for i, p in first.partition.items()
    }

    def reshaped(**terms: float | pd.Series) -> pd.DataFrame:
        """Change some terms of the shape score, but not the verdict on whether there is a split."""
        score, many = shape_score(frame.assign(**terms)), frame.n_clusters > 1
        scale = frame["shape"][many].max() / score[many].max()
        return frame.assign(shape=frame["shape"].mask(many, scale * score))

    def winner(table: pd.DataFrame, judge: str | None = None) -> float:
        judge = judge or choose_judge(table, trials, spaces, scores)
        return ari[table.partition[scores_by(judge, table).idxmax()]]

    raw = [trial for trial in trials if trial.metric == "euclidean"]
    split = frame[(frame.metric == "euclidean") & (frame.n_clusters > 1)]
    lasting = split.groupby(["nu", "n_clusters"]).gamma.transform("size")
    return {
        "the whole rule": winner(frame),
        **{f"without {term}": winner(reshaped(**{term: 1.0})) for term in TERMS},
        "without ellipsoids": winner(frame, "shape"),
        "ellipsoids alone": winner(frame, "ellipsoids"),
        "without learned metrics": winner(measure(raw, {"euclidean": spaces["euclidean"]}, scores)),
        "the longest-lasting k": ari[split.partition[lasting.idxmax()]] if len(split) else 0.0,
        "the best sphere, picked with the answers": max(ari.values()),
        **{
            f"powers {a} {b}": winner(reshaped(support=frame.support**a, leak=frame.leak**b))
            for a, b in POWERS
        },
    }


def ablation(data: Path, out: Path) -> Tables:
    cases = all_cases(data)
    table = pd.DataFrame(Parallel(-1)(delayed(_variants)(case) for case in cases))
    groups, is_power = (
        np.array([case.group for case in cases]),
        table.columns.str.startswith("powers"),
    )
    means = table.loc[:, ~is_power].groupby(groups, sort=False).mean().T
    powers = table.loc[groups == "battery", is_power]
    halves = []
    for name, tuned, checked in [
        ("odd sets", powers[::2], powers[1::2]),
        ("even sets", powers[1::2], powers[::2]),
    ]:
        best = tuned.mean().idxmax()
        halves.append(
            {
                "tuned on": name,
                "the other half, retuned": checked[best].mean(),
                "the other half, as shipped": checked["powers 1 1"].mean(),
            }
        )
    return {"ablation": means.rename_axis("rule").reset_index(), "halves": pd.DataFrame(halves)}


def _with(constant: str, value: int, case: Case) -> float:
    with patch(constant, value):
        return case.ari(SVC().fit_predict(case.X))


def sizes(data: Path, out: Path) -> Tables:
    """Vary the number of widths in the grid, and the number of stand-ins in a summary."""
    cases = list(battery(data))
    middling = [case for case in cases if 2000 < len(case.X) <= 5000]
    plans = {
        "widths": ("svc_nb.grid.N_WIDTHS", [12, 14, 16], cases),
        "stand_ins": ("svc_nb.reasons.MAX_STAND_INS", [500, 1000, 2000, 5000], middling),
    }
    return {
        name: pd.DataFrame(
            {
                name: value,
                "sets": len(chosen),
                "ari": np.mean(Parallel(-1)(delayed(_with)(constant, value, c) for c in chosen)),
            }
            for value in values
        )
        for name, (constant, values, chosen) in plans.items()
    }
