"""Ordinary kinds of table on which simple rules go wrong, each with what it takes to pass."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from sklearn import datasets
from sklearn.preprocessing import normalize, scale

from svc_nb.numeric.arrays import Index, Matrix


class Hard(NamedTuple):
    name: str
    X: Matrix
    y: Index
    least: float  # the ARI that passes
    k: int | None = None  # and the k, if only one will do


def drawn(seed: int) -> Iterator[Hard]:
    rng = np.random.default_rng(seed)

    def blobs(sizes: list[int], centres: object, spread: object) -> tuple[Matrix, Index]:
        X, y = datasets.make_blobs(sizes, centers=centres, cluster_std=spread, random_state=seed)
        return X, y

    places = np.c_[[41, 34, 42, 30, 40, 48, 40, 44], [-74, -118, -88, -95, -76, -122, -105, -116]]
    widths = [0.15, 0.2, 0.12, 0.12, 0.08, 0.08, 0.05, 0.04]
    cities = blobs([700, 350, 180, 100, 60, 40, 20, 12], places, widths)
    yield Hard("cities of very unequal size", *cities, 0.98, 8)
    yield Hard("a blob and a 1% cluster", *blobs([1485, 15], [(0, 0), (15, 0)], [1, 0.5]), 0.9, 2)
    three = blobs([743, 742, 15], [(0, 0), (10, 0), (5, 15)], [1, 1, 0.5])
    yield Hard("two blobs and a 1% cluster", *three, 0.98, 3)

    topics = normalize(rng.normal(size=(6, 384)))
    looseness = np.array([1.0, 0.7, 1.2, 0.8, 1.3, 0.9]) / 384**0.5
    X, y = blobs([400, 250, 150, 80, 40, 20], topics, looseness)
    yield Hard("embeddings of unequal topics", normalize(X), y, 0.95, 6)

    X, y = blobs([200] * 3, [(0, 0), (8, 0), (4, 7)], 1.0)
    yield Hard("ten irrelevant columns", scale(np.c_[X, rng.normal(size=(600, 10))]), y, 0.6)
    X, y = blobs([450] * 2, [(1.7, 1.7), (4.3, 4.3)], 0.7)
    yield Hard("answers from 1 to 5", X.round().clip(1, 5), y, 0.9, 2)
    X = scale(np.c_[rng.poisson(1.5, 1000), rng.lognormal(0, 0.4, 1000)])
    yield Hard("a count column, no clusters", X, np.zeros(1000, np.intp), 1, 1)


def shipped() -> Iterator[Hard]:
    digits, wine, cancer = (
        datasets.load_digits(),
        datasets.load_wine(),
        datasets.load_breast_cancer(),
    )
    yield Hard("digits", digits.data, digits.target, 0.75)
    yield Hard("wine", scale(wine.data), wine.target, 0.8)
    yield Hard("breast cancer", scale(cancer.data), cancer.target, 0.6)
