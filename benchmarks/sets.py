"""The data sets, and how a clustering of one is scored."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize, scale

from benchmarks.generated import draws
from svc_nb.numeric.arrays import Index, Matrix

LARGE = ["sipu/birch1", "sipu/birch2"]  # of 100,000 rows, and no part of the battery's mean
ALIASES = {"other/iris": "iris", "uci/wine": "wine", "uci/wdbc": "breast_cancer"}
N_FOLDS = 5


class Case(NamedTuple):
    """Rows with one or more reference labellings, in which 0 marks noise."""

    group: str
    name: str
    X: Matrix
    references: list[Index]
    family: str = ""  # sets that are akin must share a fold; a set with none stands alone

    @property
    def ks(self) -> set[int]:
        return {len(set(y) - {0}) for y in self.references}

    @property
    def fold(self) -> int:
        return crc32((self.family or self.name).encode()) % N_FOLDS

    def ari(self, labels: Index) -> float:
        """The best ARI against any reference, over the rows that it does not call noise."""
        return float(max(adjusted_rand_score(y[y > 0], labels[y > 0]) for y in self.references))


def battery_case(data: Path, name: str) -> Case:
    files = sorted((data / "battery").glob(f"{name}.labels*.gz"))
    X = np.loadtxt(data / "battery" / f"{name}.data.gz", ndmin=2)
    family = re.split(r"[\d_]", name)[0]  # s1 to s4 are akin, and so are ring and ring_noisy
    references = [np.loadtxt(file, dtype=int) for file in files]
    return Case("battery", name, X, references, ALIASES.get(family, family))


def battery(data: Path) -> Iterator[Case]:
    for file in sorted((data / "battery").glob("*/*.data.gz")):
        name = f"{file.parent.name}/{file.name.removesuffix('.data.gz')}"
        if name not in LARGE:
            yield battery_case(data, name)


def tables(data: Path, group: str) -> Iterator[Case]:
    for file in sorted((data / group).glob("*.csv")):
        table = pd.read_csv(file)
        y = pd.factorize(table.pop("label"))[0] + 1
        yield Case(group, file.stem, scale(table), [y])


def arrays(data: Path, group: str) -> Iterator[Case]:
    for file in sorted((data / group).glob("*.npz")):
        with np.load(file) as stored:
            X, y = stored["X"].astype(float), stored["y"].astype(int) + 1
            yield Case(group, file.stem, scale(X) if stored.get("standardise") else X, [y])


def corpora(data: Path) -> Iterator[Case]:
    """Whole collections of texts, as rows of length 1. Each is of one family with its samples."""
    for case in arrays(data, "corpora"):
        family = re.split(r"[\d_]", case.name)[0]
        yield case._replace(X=normalize(case.X).astype(np.float32), family=family)


def real_cases(data: Path) -> list[Case]:
    """The 195 real sets."""
    families = pd.read_csv(data / "more" / "SOURCES.csv", index_col="name").family
    return [
        *tables(data, "tables"),
        *tables(data, "field_tables"),
        *arrays(data, "science"),
        *(case._replace(family=case.name.split("_")[0]) for case in arrays(data, "wide")),
        *(case._replace(family=families[case.name]) for case in arrays(data, "more")),
    ]


def all_cases(data: Path) -> list[Case]:
    generated = (Case("generated", name, X, [y + 1]) for name, X, y in draws())
    large = (battery_case(data, name)._replace(group="large") for name in LARGE)
    return [*real_cases(data), *battery(data), *large, *generated]
