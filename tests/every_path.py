"""Take each path through the library once. `make test-oldest` runs this on the oldest versions."""

from contextlib import chdir
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from sklearn.metrics import adjusted_rand_score

from svc_nb import explore, plot
from svc_nb.cli import main
from svc_nb.cluster import SVC
from svc_nb.compare import compare
from svc_nb.datasets import moons
from svc_nb.sphere import SVDD
from svc_nb.svm import SVMClassifier

X, classes = moons()
for labelling in ["graph", "complete", "equilibrium"]:
    model = SVC(gamma=12, nu=0.2, labelling=labelling).fit(X)
    assert adjusted_rand_score(classes, model.labels_) > 0.98, labelling
assert plot.contours(model, X).collections and explore.explore(X, classes).model.n_clusters_ == 2
assert compare(X, classes).ARI["SVC"] > 0.98
assert SVDD().fit(X).predict([[9, 9]]) == -1
assert SVMClassifier().fit(X, classes).score(X, classes) > 0.95

with TemporaryDirectory() as folder, chdir(folder):
    table = pd.DataFrame({"x": X[:, 0], "y": X[:, 1], "kind": np.array(["a", "b"])[classes]})
    table.mask(table == table.x[0]).to_excel("in.xlsx", index=False)
    table.to_csv("in.csv", index=False)
    fit = "in.xlsx --columns x,y,kind --log auto --report r.html --save m.svc"
    assert main(fit.split()) == main(["in.csv", "--model", "m.svc", "--out", "out.csv"]) == 0
    assert pd.read_csv("out.csv").cluster.nunique() > 1
assert SVC(2, metric="cosine").fit(csr_array(np.eye(100)[classes])).n_clusters_ == 2
