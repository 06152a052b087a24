"""Fit every weight of the choice, and cross-validate it by data set.

The table that ships is fitted to all the examples. Each fold's table is fitted without a tenth of
the sets and their variants, and the quality benchmark scores each set under the table that never
saw it.
"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from benchmarks.examples import Example, examples
from benchmarks.patching import replaced
from svc_nb import sweep
from svc_nb.numeric.arrays import Mask, Matrix, Vector
from svc_nb.selection.answer import asked_terms, consensus
from svc_nb.selection.structure import Vote, structure_signs, vote_of
from svc_nb.selection.votes import trust_signs

Weights = dict[tuple[str, str], float]
N_FOLDS = 10
# How much an example of each group counts, where a real set counts 1.
COUNTS = {"variant": 0.4, "battery": 0.8, "simulated": 0.15, "featureless": 0.3}
TEMPERATURE = 0.07  # of ARI: how much worse a partition may be, and still share the truth
CROSS_ENTROPY = 0.25  # its share of the loss; the rest is the ARI that the belief expects to lose
RIDGE = 0.5
WRONG_K = 0.03
GOOD = 0.6  # the ARI that the confidence is the chance of


def fold_of(source: str) -> int:
    return crc32(source.encode()) % N_FOLDS


def _stacked(terms: Sequence[dict[str, Vector]]) -> tuple[Matrix, Vector]:
    """Every split's terms, measured from the mean of its set and in units of their spread."""
    blocks = [np.column_stack(list(each.values())) for each in terms]
    table = np.vstack([block - block.mean(axis=0) for block in blocks])
    return table / table.std(axis=0), table.std(axis=0)


def _merits(example: Example) -> Vector:
    """The ARI, less a little for the wrong k, as the ARI alone cannot see a splinter."""
    ks, explained = example.evidence.measures.n_clusters, example.evidence.measures.explained
    if example.group == "featureless":  # segments are right as far as they are compact
        return np.asarray((explained.clip(lower=0) / explained[ks == example.k].max()) ** 4)
    return np.asarray(example.aris - WRONG_K * (ks != ks[example.aris.argmax()]))


class Loss:
    """What some scores lose, on the partitions that compete within each set."""

    def __init__(self, sets: Sequence[Example], competing: Sequence[Mask]) -> None:
        self.merits = (
            np.concatenate(
                [_merits(each)[mask] for each, mask in zip(sets, competing, strict=True)]
            )
            / TEMPERATURE
        )
        self.owner = np.repeat(range(len(sets)), [mask.sum() for mask in competing])
        self.starts = np.flatnonzero(np.diff(self.owner, prepend=-1))
        self.counts = np.array([COUNTS.get(each.group, 1) for each in sets])[self.owner]
        self.truth = self.softmax(self.merits)

    def softmax(self, z: Vector) -> Vector:
        powers = np.exp(z - np.maximum.reduceat(z, self.starts)[self.owner])
        return np.asarray(powers / np.add.reduceat(powers, self.starts)[self.owner])

    def __call__(self, z: Vector) -> tuple[float, Vector]:
        """The loss, and its gradient."""
        p, a, b = self.softmax(z), CROSS_ENTROPY, 1 - CROSS_ENTROPY
        lead = self.merits - np.add.reduceat(p * self.merits, self.starts)[self.owner]
        value = -self.counts @ (a * self.truth * np.log(p + 1e-300) + b * p * self.merits)
        return float(value), self.counts * (a * (p - self.truth) - b * p * lead)


def _minimum(loss: Callable[[Vector], tuple[float, Vector]], start: Vector) -> Vector:
    def ridged(x: Vector) -> tuple[float, Vector]:
        value, gradient = loss(x)
        return value + RIDGE * float(x @ x) / 2, gradient + RIDGE * x

    return np.asarray(minimize(ridged, start, jac=True, method="L-BFGS-B").x)


def _named(part: str, names: Iterable[str], values: Vector) -> Weights:
    return {(part, name): value for name, value in zip(names, values, strict=True)}


def fit_score(sets: Sequence[Example], signs: Sequence[dict[str, float]]) -> Weights:
    """The weights of the blobs' terms, the shapes' terms, and the signs that blend the two."""
    terms = [[of(each.evidence) for each in sets] for of in (sweep.blob_terms, sweep.shape_terms)]
    (blobs, blob_units), (shapes, shape_units) = map(_stacked, terms)
    beads = pd.DataFrame(signs).to_numpy()
    middle, unit = np.r_[0, beads.mean(axis=0)[1:]], np.r_[1, beads.std(axis=0)[1:]]
    beads, ends = (beads - middle) / unit, np.cumsum([blobs.shape[1], shapes.shape[1]])
    loss = Loss(sets, [each.evidence.measures.n_clusters.to_numpy() > 1 for each in sets])

    def blended(x: Vector) -> tuple[float, Vector]:
        u, v, w = np.split(x, ends)
        blend, lead = expit(beads @ w)[loss.owner], shapes @ v - blobs @ u
        value, dz = loss(blobs @ u + blend * lead)
        dw = np.add.reduceat(dz * lead * blend * (1 - blend), loss.starts) @ beads
        return value, np.r_[dz * (1 - blend) @ blobs, dz * blend @ shapes, dw]

    # The start only says which part is which: shapes are the sets whose pieces are level.
    start = np.r_[np.zeros(ends[1]), [-float(name == "kurtosis") for name in signs[0]]]
    u, v, w = np.split(_minimum(blended, start), ends)
    w = np.r_[w[0] - w @ (middle / unit), (w / unit)[1:]]
    return (
        _named("blobs", terms[0][0], u / blob_units)
        | _named("shapes", terms[1][0], v / shape_units)
        | _named("beads", signs[0], w)
    )


def fit_asked(sets: Sequence[Example], votes: Sequence[Vote]) -> Weights:
    """The weights that choose among the partitions of a given k."""
    masks = [each.evidence.measures.n_clusters.to_numpy() == each.k for each in sets]
    terms = [
        {name: term[mask] for name, term in asked_terms(each.evidence, vote).items()}
        for each, vote, mask in zip(sets, votes, masks, strict=True)
    ]
    (table, units), loss = _stacked(terms), Loss(sets, masks)

    def linear(x: Vector) -> tuple[float, Vector]:
        value, dz = loss(table @ x)
        return value, dz @ table

    return _named("asked", terms[0], _minimum(linear, np.zeros(len(units))) / units)


def fit_chance(
    part: str, signs: pd.DataFrame, outcome: Sequence[bool], counts: Sequence[float], C: float
) -> Weights:
    """Logistic regression, with its ridge on the signs in units of their spread."""
    signs = signs.drop(columns="constant")
    curve = LogisticRegression(C=C, max_iter=1000).fit(
        (signs - signs.mean()) / signs.std(), outcome, counts
    )
    slopes = curve.coef_[0] / signs.std()
    return _named(
        part, ["constant", *signs], np.r_[curve.intercept_[0] - slopes @ signs.mean(), slopes]
    )


def fit_all(sets: Sequence[Example], signs: dict[int, dict[str, float]]) -> Weights:
    """The score first, since everything else goes by it."""
    free, asked = [each for each in sets if not each.k], [each for each in sets if each.k]
    clustered = [each for each in free if each.group != "featureless"]
    weights = fit_score(clustered, [signs[id(each.evidence)] for each in clustered])
    splits, trusts, aris = [], [], []
    with replaced("WEIGHTS", weights), replaced("bead_signs", lambda evidence: signs[id(evidence)]):
        for _, _, _, evidence, every, _ in free:
            z, voters = np.full(len(every), -np.inf), sweep.voters_of(evidence)
            z[voters] = sweep.score_of(evidence, signs[id(evidence)])
            splits.append(structure_signs(evidence, signs[id(evidence)], z[voters]))
            answer = consensus(evidence, Vote(z, 1.0, 0.0)).argmax()
            expected = evidence.alike @ sweep.belief_in(z / sweep.SOFTER, voters)
            trusts.append(
                pd.DataFrame(trust_signs(evidence) | {"agreement": expected}).iloc[answer]
            )
            aris.append(every[answer])
        table = pd.DataFrame({"group": [each.group for each in free], "ari": aris})
        real = table.group != "featureless"
        counts = table.group.map(COUNTS).fillna(1) * real
        # A false split costs an ARI of 1. A missed one costs the ARI that it would have had, three
        # times over for a set that was not made here.
        costs = (table.ari.clip(lower=0.05) * np.where(counts > 0.5, 3, 1)).where(real, 1)
        weights |= fit_chance("split", pd.DataFrame(splits), real, costs, C=100)
        weights |= fit_chance("confidence", pd.DataFrame(trusts), table.ari > GOOD, counts, C=1)
        return weights | fit_asked(asked, [vote_of(each.evidence) for each in asked])


def fit_tables(sets: Sequence[Example]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The table that ships, and that of each fold."""
    sets = [each for each in sets if (each.evidence.measures.n_clusters > 1).any()]
    signs = {
        id(e): sweep.bead_signs(e._replace(partitions=e.partitions.astype(np.intp)))
        for e in (each.evidence for each in sets)
    }

    def without(fold: int) -> pd.DataFrame:
        found = fit_all([each for each in sets if fold_of(each.source) != fold], signs)
        return pd.Series(found).rename_axis(["part", "term"]).reset_index(name="weight")

    return without(-1), pd.concat(without(fold).assign(fold=fold) for fold in range(N_FOLDS))


def weights(data: Path, out: Path) -> dict[str, pd.DataFrame]:
    shipped, folds = fit_tables(examples(data))
    shipped.to_csv("svc_nb/data/weights.csv", index=False, float_format="%.4g")
    return {"folds": folds}
