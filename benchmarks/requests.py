"""What it costs to ask otherwise: by distances in place of rows, or for a range of k."""

from pathlib import Path

import pandas as pd
from scipy.spatial.distance import cdist

from benchmarks.quality import Tables
from benchmarks.sets import battery, tables
from svc_nb.cluster import SVC


def distances(data: Path, out: Path) -> Tables:
    rows = []
    for case in (case for case in battery(data) if len(case.X) <= 2000):
        scores = {"rows": case.ari(SVC().fit_predict(case.X))}
        for metric in ["euclidean", "cityblock"]:
            matrix = cdist(case.X, case.X, metric)
            scores[f"{metric} matrix"] = case.ari(SVC(metric="precomputed").fit_predict(matrix))
        rows.append({"set": case.name} | scores)
    return {"distances": pd.DataFrame(rows)}


def ranges(data: Path, out: Path) -> Tables:
    rows = []
    for case in [*tables(data, "tables"), *tables(data, "field_tables")]:
        k = min(case.ks)
        ks = {"free": None, "a range": (max(2, k - 2), k + 3), "told k": k}
        scores = {name: case.ari(SVC(each).fit_predict(case.X)) for name, each in ks.items()}
        rows.append({"set": case.name} | scores)
    return {"ranges": pd.DataFrame(rows)}
