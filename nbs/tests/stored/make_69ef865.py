"""Write 69ef865.pickle. Run this with the package of that commit, and with no other."""

import pickle
import sys

import numpy as np
import pandas as pd
from sklearn.datasets import load_iris, make_blobs, make_moons
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline

from svc_nb import datasets, storage
from svc_nb.cluster import SVC
from svc_nb.prepare import Prepare
from svc_nb.profile import describe

rng, flowers = np.random.default_rng(0), load_iris().data[::2]
moons = make_moons(100, noise=0.05, random_state=0)[0]
far = make_blobs([150, 150, 5], centers=[(0, 0), (9, 0), (0, 40)], random_state=0)[0]
customers = datasets.customers(120, seed=0)
matrix = np.linalg.norm(moons[:50, None] - moons[:50], axis=2)
spaces = SVC().fit(flowers).sweep_.metrics
fitted = {
    "plain": (SVC().fit(moons), moons),
    "one cluster": (SVC().fit(cloud := rng.normal(size=(80, 3))), cloud),
    "one sphere": (SVC(gamma=8, nu=0.3, outliers="noise").fit(moons), moons),
    "remote": (SVC().fit(far), far),
    "noise": (SVC((2, 4), outliers="noise").fit(flowers), flowers),
    "shaped": (SVC().fit(flowers).cut(5).merge(1, 3).named({0: "Small"}), flowers),
    "bent": (SVC(3, metric=spaces["bent"]).fit(flowers), flowers),
    "diffusion": (SVC(3, metric=spaces["diffusion"]).fit(flowers), flowers),
    "transformer": (SVC(metric=PCA(2).fit(flowers)).fit(flowers), flowers),
    "cosine": (SVC(metric="cosine").fit(flowers), flowers),
    "map": (SVC(metric="haversine").fit(moons / 10), moons / 10),
    "distances": (SVC(metric="precomputed").fit(matrix), matrix),
    "prepared": (make_pipeline(Prepare(log="auto"), SVC((3, 8))).fit(customers), customers),
}
assert fitted["remote"][0].model_.remote
cases = {}
for name, (model, X) in fitted.items():
    piped = isinstance(X, pd.DataFrame)
    rows = X[::4] if piped else X[::4] * rng.normal(1, 0.1, X[::4].shape)
    svc, seen = (model[-1], model[0].transform(rows)) if piped else (model, rows)
    levels = [svc.cut(k) for k in range(1, min(svc.tree_.n_leaves, 6) + 1)]
    methods = ["predict", "decision_function", "membership", "is_unfamiliar"]
    cases[name] = {
        "model": model,
        "training": X,
        "rows": rows,
        "answers": {each: getattr(svc, each)(seen) for each in methods},
        "levels": [level.predict(seen) for level in levels],
        "confidences": [each.confidence_ for each in [svc, *levels]],
        "support": svc.tree_.support,
        "names": list(svc.names_),
        "summary": svc.sweep_.summary(),
        "file": None if name == "transformer" else storage.model_bytes(model),
    }
others = {"unfitted": SVC(4), "profile": describe(customers, fitted["prepared"][0])}
with open(sys.argv[1], "wb") as file:
    pickle.dump((cases, others), file)
