"""The methods that analysts use today."""

import igraph
import leidenalg
import numpy as np
from genieclust import Genie
from hdbscan import HDBSCAN
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import pairwise_distances_argmin, silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import kneighbors_graph

from svc_nb.numeric.arrays import Index, Matrix

KS = (*range(2, 13), 15, 20, 25, 30, 35, 40, 50)


def without_noise(X: Matrix, labels: Index) -> Index:
    """Give a peer's noise rows the label of their nearest clustered row, which favours it."""
    found, labels = labels >= 0, labels.copy()
    if found.any() and not found.all():
        labels[~found] = labels[found][pairwise_distances_argmin(X[~found], X[found])]
    return np.maximum(labels, 0)


def kmeans(X: Matrix, k: int) -> Index:
    return np.asarray(KMeans(k, n_init=10, random_state=0).fit_predict(X))


def kmeans_by_silhouette(X: Matrix, ks: tuple[int, ...] = KS) -> Index:
    splits = (kmeans(X, k) for k in ks if k < len(np.unique(X, axis=0)))
    return max(splits, key=lambda labels: silhouette_score(X, labels))


def quick_kmeans(X: Matrix) -> Index:
    """What someone in a hurry runs: the defaults for k = 2 to 12, and a silhouette on 2,000 rows."""
    splits = (np.asarray(KMeans(k, random_state=0).fit_predict(X)) for k in range(2, 13))
    return max(
        splits, key=lambda labels: silhouette_score(X, labels, sample_size=2000, random_state=0)
    )


def mixture_by_bic(X: Matrix) -> Index:
    """Over four types of covariance up to k = 9, and over full ones beyond."""
    shapes = ["full", "tied", "diag", "spherical"]
    models = (
        GaussianMixture(k, covariance_type=shape, random_state=0).fit(X)
        for k in (1, *KS)
        for shape in (shapes if k <= 9 else shapes[:1])
        if k < len(X)
    )
    return np.asarray(min(models, key=lambda model: model.bic(X)).predict(X))


def leiden(X: Matrix, resolution: float = 1.0) -> Index:
    """By modularity, on the graph of 15 neighbours."""
    graph = igraph.Graph(len(X), np.transpose(kneighbors_graph(X, 15).nonzero())).simplify()
    found = leidenalg.find_partition(
        graph, leidenalg.RBConfigurationVertexPartition, seed=0, resolution_parameter=resolution
    )
    return np.array(found.membership)


def umap_then_hdbscan(X: Matrix) -> Index:
    from umap import UMAP  # importing it compiles, for many seconds

    reduced = UMAP(n_components=5, random_state=0, n_jobs=1).fit_transform(X)
    return np.asarray(HDBSCAN(int(len(X) ** 0.5 / 2), 5).fit_predict(reduced))


def as_bertopic(X: Matrix) -> Index:
    """UMAP and HDBSCAN, with the settings that BERTopic gives them."""
    from umap import UMAP

    reduced = UMAP(15, 5, min_dist=0.0, metric="cosine").fit_transform(X)
    return np.asarray(HDBSCAN(10).fit_predict(reduced))


def evoc(X: Matrix) -> Index:
    from evoc import EVoC  # likewise

    return np.asarray(EVoC(random_state=0).fit_predict(X.astype(np.float32)))


def hdbscan(X: Matrix, min_samples: int | None = None) -> Index:
    """With `min_samples`, the tuned form, whose `min_cluster_size` is √n."""
    model = HDBSCAN(int(len(X) ** 0.5), min_samples) if min_samples else HDBSCAN()
    return np.asarray(model.fit_predict(X.copy()))  # it refuses a read-only array


def ward(X: Matrix, k: int) -> Index:
    return np.asarray(AgglomerativeClustering(k).fit_predict(X))


def genie(X: Matrix, k: int) -> Index:
    return np.asarray(Genie(n_clusters=k).fit_predict(X))
