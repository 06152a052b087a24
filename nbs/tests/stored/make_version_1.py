"""Write version_1.pickle. Run this in a checkout of commit 550f61c, and nowhere else."""

import pickle
import sys

import numpy as np
import pandas as pd
from sklearn.datasets import load_iris, make_moons
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svc_nb import storage
from svc_nb.cluster import SVC
from svc_nb.metrics import evaluate
from svc_nb.prepare import Prepare
from svc_nb.profile import describe
from svc_nb.sphere import SVDD
from svc_nb.svm import SVMClassifier

rng, iris = np.random.default_rng(0), load_iris()
flowers, names = iris.data[::2], iris.target_names[iris.target[::2]]
moons, side = make_moons(100, noise=0.05, random_state=0)
frame = pd.DataFrame(flowers, columns=list("abcd"))
mixed = frame.assign(a=frame.a.mask(frame.index % 9 == 0), kind=names, flag=frame.c > 3)
globe = np.radians(rng.normal(np.array([[10, 170], [-40, -20]])[side], 4))
spaces = SVC().fit(flowers).sweep_.metrics
plans = {
    "plain": (SVC(), moons, None),
    "outside": (SVC(gamma=8, nu=0.3, outliers="noise"), moons, None),
    "background": (SVC((2, 4), outliers="noise", min_cluster_size=0.1), frame, None),
    "floor": (SVC(3, min_cluster_size=24, criterion=silhouette_score), flowers, None),
    "bent": (SVC(3, metric=spaces["bent"]), flowers, None),
    "diffusion": (SVC(3, metric=spaces["diffusion"], outliers="noise"), flowers, None),
    "matrix": (SVC(metric=np.eye(4)[:, 2:]), flowers, None),
    "transformer": (SVC(metric=PCA(2).fit(flowers)), flowers, None),
    "scaler as metric": (SVC(metric=StandardScaler().fit(flowers)), flowers, None),
    "cosine": (SVC(metric="cosine"), flowers, None),
    "globe": (SVC(metric="haversine"), globe, None),
    "map": (SVC(metric="haversine"), moons / 10, None),
    "prepared": (
        make_pipeline(Prepare(log=["c"]).set_output(transform="pandas"), SVC()),
        mixed,
        None,
    ),
    "prepared array": (make_pipeline(Prepare(), SVC(3)), flowers, None),
    "scaled": (make_pipeline(StandardScaler(with_mean=False), SVC(3)), frame, None),
    "SVDD": (SVDD(), frame, None),
    "two classes": (SVMClassifier(), moons, side == 1),
    "three classes": (SVMClassifier("poly"), flowers, names.astype(object)),
}
cases = {}
for name, (model, X, y) in plans.items():
    model.fit(X, y)
    rows = X[::4] if X is mixed else X[::4] * rng.normal(1, 0.15, X[::4].shape)
    methods = ["predict", "decision_function", "membership", "score_samples", "is_unfamiliar"]
    answers = {each: getattr(model, each)(rows) for each in methods if hasattr(model, each)}
    file = None if name == "transformer" else storage.model_bytes(model)
    cases[name] = {"model": model, "training": X, "rows": rows, "answers": answers, "file": file}
found = cases["background"]["model"].labels_
others = {"unfitted": SVC(4), "profile": describe(mixed, found), "marks": evaluate(names, found)}
with open(sys.argv[1], "wb") as file:
    pickle.dump((cases, others), file)
