"""The methods that analysts use today."""

import numpy as np
from genieclust import Genie
from hdbscan import HDBSCAN
from scipy.spatial import KDTree
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
from sklearn.mixture import GaussianMixture

from svc_nb.arrays import Index, Matrix

KS = (*range(2, 13), 15, 20, 25, 30, 35, 40, 50)


def without_noise(X: Matrix, labels: Index) -> Index:
    """Give a peer's noise rows the label of their nearest clustered row, which favours it."""
    found = labels >= 0
    return np.asarray(labels[found][KDTree(X[found]).query(X)[1]]) if found.any() else labels * 0


def kmeans(X: Matrix, k: int) -> Index:
    return np.asarray(KMeans(k, n_init=10, random_state=0).fit_predict(X))


def kmeans_by_silhouette(X: Matrix, ks: tuple[int, ...] = KS) -> Index:
    return max((kmeans(X, k) for k in ks), key=lambda labels: silhouette_score(X, labels))


def mixture_by_bic(X: Matrix) -> Index:
    models = (GaussianMixture(k, random_state=0).fit(X) for k in (1, *KS))
    return np.asarray(min(models, key=lambda model: model.bic(X)).predict(X))


def hdbscan(X: Matrix, min_samples: int | None = None) -> Index:
    """With `min_samples`, the tuned form, whose `min_cluster_size` is √n."""
    model = HDBSCAN(int(len(X) ** 0.5), min_samples) if min_samples else HDBSCAN()
    return np.asarray(model.fit_predict(X))


def genie(X: Matrix, k: int) -> Index:
    return np.asarray(Genie(n_clusters=k).fit_predict(X))
