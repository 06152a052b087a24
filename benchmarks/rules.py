"""How well a few plain rules repeat the segments of real exports."""

import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

from benchmarks.quality import Row, Tables
from svc_nb.cluster import SVC
from svc_nb.prepare import Prepare
from svc_nb.rules import N_FOLDS, rules


def _row(file: Path) -> Row:
    """Our rules for one export, beside scikit-learn's tree on its prepared rows."""
    table = pd.read_csv(file, sep=None, engine="python")
    with warnings.catch_warnings(action="ignore"):
        model = make_pipeline(Prepare(log="auto"), SVC((3, 8))).fit(table)
    found = rules(model, table)
    rows, labels, k = model[0].transform(table), model[-1].labels_, model[-1].n_clusters_
    row: Row = {"export": file.stem, "k": k, "rules each": len(found.rules) / k}
    row["rules"] = found.agreement
    for each in (1, 2):
        tree = DecisionTreeClassifier(max_leaf_nodes=each * k, random_state=0)
        folds = KFold(N_FOLDS, shuffle=True, random_state=0)
        row[f"tree, {each} each"] = np.mean(
            cross_val_predict(tree, rows, labels, cv=folds) == labels
        )
    return row


def agreement(data: Path, out: Path) -> Tables:
    """Every export."""
    return {"rules": pd.DataFrame(map(_row, sorted((data / "exports").glob("*.csv"))))}
