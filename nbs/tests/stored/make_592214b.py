"""Write 592214b.pickle. Run this with the package of that commit, and with no other."""

import pickle
import sys
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
import pandas as pd
from sklearn.datasets import load_iris, make_blobs, make_moons
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline

from svc_nb import cli, datasets, storage
from svc_nb.cluster import SVC
from svc_nb.drift import drift
from svc_nb.prepare import Prepare
from svc_nb.profile import describe
from svc_nb.report import report

rng = np.random.default_rng(0)
flowers, species = (each[::2] for each in load_iris(return_X_y=True))
moons = make_moons(100, noise=0.05, random_state=0)[0]
far = make_blobs([400, 400, 6], centers=[(0, 0), (12, 0), (0, -18)], random_state=0)[0]
customers = datasets.customers(120, seed=0)
matrix = np.linalg.norm(moons[:50, None] - moons[:50], axis=2)
cloud = rng.normal(size=(80, 3))
clumps = rng.normal(np.outer(np.arange(200) % 2, [12, 0, 0, 0, 0, 0]))
themes = ["refund invoice charge card", "password login reset locked", "parcel courier late depot"]
texts = pd.DataFrame({"text": [" ".join(rng.choice(themes[i % 3].split(), 3)) for i in range(60)]})
known = np.where(np.arange(75) % 6 == 0, np.array(["a", "b", "c"])[species], None)

folder = Path(mkdtemp())
customers.to_csv(folder / "in.csv", index=False)
words = [f"{folder}/in.csv", "--within", "left=False", "--k", "3", "--save", f"{folder}/m.svc"]
assert cli.main(words) == 0
version_1 = storage.load(Path(__file__).parent / "version_1" / "bent.svc")

named = SVC().fit(flowers).named({0: "Large"})
fitted = {
    "plain": (SVC().fit(moons), moons),
    "one cluster": (SVC().fit(cloud), cloud),
    "one sphere": (SVC(gamma=8, nu=0.3, outliers="noise").fit(moons), moons),
    "remote": (SVC().fit(far), far),
    "weights": (SVC().fit(moons, sample_weight=np.arange(100) % 3), moons),
    "noise": (SVC((2, 4), outliers="noise").fit(flowers), flowers),
    "floor": (SVC(3, min_cluster_size=22).fit(flowers), flowers),
    "shaped": (SVC().fit(flowers).cut(5).merge(1, 3).named({0: "Small"}), flowers),
    "liked": (SVC(4).fit(flowers).like(named), flowers),
    "answered": (SVC().fit(flowers).guided([(0, 30), (1, 31)], [(50, 70)]), flowers),
    "labelled": (SVC(outliers="noise").fit(flowers).guided(known=known).split("b"), flowers),
    "bent": (SVC(3, metric="bent").fit(flowers), flowers),
    "diffusion": (SVC(3, metric="diffusion").fit(flowers), flowers),
    "clumped": (SVC(metric="clumped").fit(clumps), clumps),
    "transformer": (SVC(metric=PCA(2).fit(flowers)).fit(flowers), flowers),
    "cosine": (SVC(metric="cosine").fit(flowers), flowers),
    "map": (SVC(metric="haversine").fit(moons / 10), moons / 10),
    "distances": (SVC(metric="precomputed").fit(matrix), matrix),
    "prepared": (make_pipeline(Prepare(log="auto"), SVC((3, 8))).fit(customers), customers),
    "texts": (make_pipeline(Prepare(text="text"), SVC(metric="cosine")).fit(texts), texts),
    "command": (storage.load(folder / "m.svc"), customers[~customers.left]),
}
assert fitted["remote"][0].model_.remote
METHODS = ["predict", "decision_function", "membership", "is_unfamiliar"]
cases = {}
for name, (model, X) in fitted.items():
    piped = isinstance(X, pd.DataFrame)
    rows = X[::4] if piped else np.r_[X[:3], X[::4] * rng.normal(1, 0.1, X[::4].shape)]
    svc, seen = (model[-1], model[0].transform(rows)) if piped else (model, rows)
    levels = [svc.cut(k) for k in range(1, min(svc.tree_.n_leaves, 6) + 1)]
    cases[name] = {
        "model": model,
        "training": X,
        "rows": rows,
        "answers": {each: getattr(svc, each)(seen) for each in METHODS},
        "levels": [level.predict(seen) for level in levels],
        "confidences": [each.confidence_ for each in [svc, *levels]],
        "support": svc.tree_.support,
        "names": list(svc.names_),
        "summary": svc.sweep_.summary() if hasattr(svc, "sweep_") else None,
        "centres": svc.cluster_centers_,
        "file": storage.model_bytes(model),
    }

# A model of version 1 that this release opened and stored again has no votes.
last = version_1[-1] if hasattr(version_1, "steps") else version_1
rows = rng.normal(size=(20, last.n_features_in_)) + last.centre_
upgraded = {
    "model": last,
    "rows": rows,
    "answers": {each: getattr(last, each)(rows) for each in METHODS},
    "file": storage.model_bytes(last),
}
prepared = fitted["prepared"][0]
others = {
    "unfitted": SVC(4),
    "upgraded": upgraded,
    "profile": describe(customers, prepared),
    "drift": drift(prepared, customers[::2]),
    "report": report(prepared, customers),
}
with open(sys.argv[1], "wb") as file:
    pickle.dump((cases, others), file)
