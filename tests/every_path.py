"""Take each path through the library once. `make test-oldest` runs this on the oldest versions."""

from sklearn.metrics import adjusted_rand_score

from svc_nb import explore, plot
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
