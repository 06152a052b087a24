"""Write version_0.pickle. Run this in a checkout of commit 228455a, and nowhere else."""

import pickle
import sys

import numpy as np
from sklearn.datasets import load_iris, make_moons
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svc_nb.cluster import SVC
from svc_nb.sphere import SVDD
from svc_nb.svm import SVMClassifier

rng = np.random.default_rng(0)
flowers, moons = load_iris(return_X_y=True), make_moons(150, noise=0.05, random_state=0)
ratings = rng.normal(1.5 + 3 * moons[1][:, None], 0.6, (150, 2)).round(), moons[1]
plans = {
    "plain": (SVC(), moons),
    "outside": (SVC(gamma=8, nu=0.3, outliers="noise"), moons),
    "learned": (SVC(metric="learned"), flowers),
    "learned, with noise": (SVC(metric="learned", outliers="noise"), flowers),
    "ratings, with noise": (SVC(outliers="noise"), ratings),
    "pipeline": (make_pipeline(StandardScaler(), SVC(3)), flowers),
    "SVDD": (SVDD(), flowers),
    "two classes": (SVMClassifier(), moons),
    "three classes": (SVMClassifier("poly"), flowers),
}
cases = {}
for name, (model, (X, y)) in plans.items():
    rows = np.r_[X[::10], rng.normal(X[::5], X.std(axis=0))]
    model.fit(X, y)
    methods = ["predict", "decision_function", "membership", "score_samples"]
    answers = {each: getattr(model, each)(rows) for each in methods if hasattr(model, each)}
    cases[name] = {"model": model, "training": X, "rows": rows, "answers": answers}
with open(sys.argv[1], "wb") as file:
    pickle.dump(cases, file)
