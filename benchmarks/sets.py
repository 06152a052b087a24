"""The data sets, and how a clustering of one is scored."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import scale

from svc_nb.rows import Index, Matrix

SPEED_ONLY = {"sipu/birch1", "sipu/birch2"}


class Case(NamedTuple):
    """Rows with one or more reference labellings, in which 0 marks noise."""

    group: str
    name: str
    X: Matrix
    references: list[Index]

    @property
    def ks(self) -> set[int]:
        return {len(set(y) - {0}) for y in self.references}

    def ari(self, labels: Index) -> float:
        """The best ARI against any reference, over the rows that it does not call noise."""
        return float(max(adjusted_rand_score(y[y > 0], labels[y > 0]) for y in self.references))


def battery_case(data: Path, name: str) -> Case:
    files = sorted((data / "battery").glob(f"{name}.labels*.gz"))
    X = np.loadtxt(data / "battery" / f"{name}.data.gz", ndmin=2)
    return Case("battery", name, X, [np.loadtxt(file, dtype=int) for file in files])


def battery(data: Path) -> Iterator[Case]:
    for file in sorted((data / "battery").glob("*/*.data.gz")):
        name = f"{file.parent.name}/{file.name.removesuffix('.data.gz')}"
        if name not in SPEED_ONLY:
            yield battery_case(data, name)


def tables(data: Path) -> Iterator[Case]:
    for file in sorted((data / "tables").glob("*.csv")):
        table = pd.read_csv(file)
        y = pd.factorize(table.pop("label"))[0] + 1
        yield Case("tables", file.stem, scale(table), [y])


def generated() -> Iterator[Case]:
    """Sets that played no part in choosing the rule or its constants."""
    for seed in range(9000, 9008):
        rng = np.random.default_rng(seed)
        n, k = int(rng.choice([300, 600, 1200])), int(rng.integers(2, 8))
        sizes = np.maximum(rng.dirichlet(np.full(k, 3.0)) * n, 20).astype(int)
        plane = datasets.make_blobs(sizes, cluster_std=rng.uniform(0.4, 1.2, k), random_state=seed)
        wide = datasets.make_blobs(sizes, 20, cluster_std=rng.uniform(2, 5, k), random_state=seed)
        kinds = {
            "blobs": plane,
            "sheared": (plane[0] @ rng.normal(size=(2, 2)), plane[1]),
            "wide": wide,
            "correlated": datasets.make_classification(
                n,
                10,
                n_informative=4,
                n_classes=k,
                n_clusters_per_class=1,
                class_sep=2.5,
                flip_y=0,
                random_state=seed,
            ),
            "moons": datasets.make_moons(n, noise=rng.uniform(0.05, 0.13), random_state=seed),
            "rings": datasets.make_circles(
                n, noise=rng.uniform(0.03, 0.08), factor=0.5, random_state=seed
            ),
        }
        for kind, (X, y) in kinds.items():
            yield Case("generated", f"{kind} {seed}", X, [y + 1])


def all_cases(data: Path) -> list[Case]:
    return [*battery(data), *tables(data), *generated()]
