"""Fit the chooser, and cross-validate it by family.

The weights that ship are fitted to all the examples. Each fold's are fitted without a fifth of the
families, and the other benchmarks score each set under the weights that never saw it.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.linear_model import LogisticRegression

from benchmarks.examples import Example, examples
from benchmarks.patching import replaced
from benchmarks.sets import N_FOLDS, Case
from svc_nb.numeric.arrays import Matrix
from svc_nb.selection.chooser import FARTHEST, inputs_of, outputs_of, split_signs
from svc_nb.selection.criteria import consensus
from svc_nb.sweep import SOFTER, belief_in, network

Weights = dict[str, Any]
N_NETWORKS, UNITS, STEPS, BATCH = 12, 32, 2000, 32
RATE, DECAY = 6e-3, 0.3
DROPPED = 0.03, 0.12  # shares of the inputs: of made-up sets, and of real ones, which are few
TEMPERATURE = 0.07  # of ARI: how much worse a partition may be, and still share the truth
CROSS_ENTROPY = 0.55  # its share of the loss; the rest is the ARI that the belief expects to lose
MISCOUNT = 0.03  # of ARI: the merit that a wrong k loses
GOOD, ANYTHING = 0.6, 0.25  # the ARI of a good answer, and of a candidate that found something
# How much an example of each group counts, where a real set or one of the battery counts 1.
COUNTS = {"variant": 0.3, "redrawn": 0.4, "classic": 1, "simulated": 0.35, "nested": 0.3}
COUNTS |= {"featureless": 0.13, "faint": 0, "corpus": 0.3}
MADE = ["simulated", "nested", "featureless", "faint", "battery", "redrawn"]
# And in the two curves of the confidence, which speaks of real sets above all.
CALIBRATION = {"battery": 0.5, "variant": 0.2, "redrawn": 0.1, "simulated": 0.15, "nested": 0}
CALIBRATION |= {"featureless": 0.1, "faint": 0.3, "corpus": 0.2}


def _lesson(each: Example) -> dict[str, Any]:
    """What the network is to learn from one table: with k free, and with k given."""
    m, aris = each.evidence.measures, each.aris
    ks, free = m.n_clusters.to_numpy(), ~m.forced.to_numpy()
    asked = ks == each.k
    # The ARI cannot see a splinter. Where k is known for sure, miscounting costs more.
    sure = each.group == "simulated" and each.k_is_true and aris[asked & free].max(initial=0) > 0.95
    merits = aris - MISCOUNT * (7 * ~asked if sure else ks != ks[(aris * free).argmax()])
    # For a k that the table does not have, segments are right as far as they are compact.
    explained = m.explained.to_numpy().clip(0)
    compact = np.minimum(explained / explained[asked].max(initial=1e-9), 1) ** 2
    return {
        "inputs": inputs_of(each.evidence),
        "allowed": np.c_[free, asked if asked.any() else free],
        "merits": np.c_[merits, aris if each.k_is_true else compact] / TEMPERATURE,
        "shares": np.array([[each.group != "nested", asked.any() / 2]]),
        "good": aris[:, None] > GOOD,
        "real": np.array([[each.group not in MADE]]),
    }


def fit_network(lessons: Sequence[dict[str, Any]], counts: Sequence[float], seed: int) -> Weights:
    """One network, from lessons whose inputs are standardised."""
    import torch  # only this needs it

    torch.set_num_threads(1)
    torch.manual_seed(seed)
    padded = {
        name: torch.nn.utils.rnn.pad_sequence(
            [torch.tensor(each[name]).float() for each in lessons], True
        )
        for name in lessons[0]
    }
    lengths, d = np.array([len(each["inputs"]) for each in lessons]), padded["inputs"].shape[-1]
    shapes = {"first": (d, UNITS), "last": (UNITS, 2), "straight": (d, 2)}
    shapes |= dict.fromkeys(["second", "mean", "most"], (UNITS, UNITS))
    weights = {name: torch.randn(shape) / (3 * shape[0]) ** 0.5 for name, shape in shapes.items()}
    weights |= {name: torch.zeros(1, UNITS) for name in ["first bias", "second bias"]}
    optimiser = torch.optim.AdamW(
        [w.requires_grad_() for w in weights.values()], weight_decay=DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, STEPS, pct_start=0.1)
    chances = np.divide(counts, np.sum(counts))
    for batch in np.random.default_rng(seed).choice(len(lessons), (STEPS, BATCH), p=chances):
        inputs, allowed, merits, shares, good, real = (
            each[batch, : lengths[batch].max()] for each in padded.values()
        )
        dropped, free = torch.tensor(DROPPED)[real.long()], allowed[..., :1]
        kept = (torch.rand(BATCH, 1, d) > dropped) / (1 - dropped)
        z, guess = network(weights, inputs * kept, free, torch).split(1, dim=-1)
        scores, merits = z - 1e4 * (1 - allowed), merits - 1e4 * (1 - allowed)
        logs = scores.log_softmax(1)
        earned = (
            CROSS_ENTROPY * merits.softmax(1) * logs + (1 - CROSS_ENTROPY) * logs.exp() * merits
        )
        errors = torch.nn.functional.binary_cross_entropy_with_logits(guess, good, reduction="none")
        heeded = (logs[..., :1].exp().detach() + free / free.sum(1, keepdim=True)) / 2
        optimiser.zero_grad()
        (((heeded * errors).sum() - (shares * earned).sum()) / BATCH).backward()
        optimiser.step()
        schedule.step()
    return {name: each.detach().numpy() for name, each in weights.items()}


def fit_networks(sets: Sequence[Example]) -> Weights:
    lessons, counts = [_lesson(each) for each in sets], [COUNTS.get(each.group, 1) for each in sets]
    every = np.vstack([each["inputs"] for each in lessons])
    middle, unit = every.mean(axis=0), every.std(axis=0)
    for each in lessons:
        each["inputs"] = ((each["inputs"] - middle) / unit).clip(-FARTHEST, FARTHEST)
    found = [fit_network(lessons, counts, seed) for seed in range(N_NETWORKS)]
    stacked = {name: np.stack([each[name] for each in found]) for name in found[0]}
    return stacked | {"middle": middle, "unit": unit}


def signs_of(each: Example, outputs: Matrix) -> list[dict[str, Any]]:
    """What the confidence goes by: for the answer, and for the answer to the k that was asked for."""
    (z, guess), m = outputs, each.evidence.measures
    splits = ((m.n_clusters > 1) & ~m.forced).to_numpy()
    expected = each.evidence.alike @ belief_in(z / SOFTER, splits)
    made = each.group in ("featureless", "faint")
    about = {
        "fold": each.fold,
        "split": split_signs(each.evidence, z),
        "anything": each.group == "faint" if made else each.aris[~m.forced].max() > ANYTHING,
    }
    asked = np.where(m.n_clusters == each.k, z, -np.inf).argmax()
    answers = [(consensus(each.evidence, z).argmax(), 1), (asked, 0.3)]
    return [
        about
        | {"confidence": [1, guess[place], expected[place]], "good": each.aris[place] > GOOD}
        | {"count": share * CALIBRATION.get(each.group, 1), "is_split": m.n_clusters[place] > 1}
        for place, share in answers
    ]


def fit_curves(signs: pd.DataFrame) -> Weights:
    """The chance of anything to find; and given that, the chance that a split is good."""

    def curve(rows: pd.DataFrame, name: str, outcome: str) -> Any:
        model = LogisticRegression(C=100, fit_intercept=False, max_iter=1000)
        return model.fit(np.stack(list(rows[name])), rows[outcome], rows["count"]).coef_[0]

    return {
        "split": curve(signs, "split", "anything"),
        "confidence": curve(signs[signs.anything & signs.is_split], "confidence", "good"),
    }


def fit_choosers(sets: Sequence[Example]) -> list[Weights]:
    """The chooser of each fold, and last the one that ships."""
    folds = range(N_FOLDS + 1)  # no set is in the last
    networks = Parallel(-1)(delayed(fit_networks)([e for e in sets if e.fold != f]) for f in folds)
    signs = pd.DataFrame(
        row
        for each in sets
        for row in signs_of(each, outputs_of(each.evidence, networks[each.fold]))
    )
    return [networks[fold] | fit_curves(signs[signs.fold != fold]) for fold in folds]


def store(choosers: Sequence[Weights], out: Path) -> None:
    *folds, shipped = choosers
    stacked: Weights = {name: np.stack([fold[name] for fold in folds]) for name in shipped}
    np.savez_compressed("svc_nb/data/chooser.npz", **shipped)
    np.savez_compressed(out / "folds.npz", **stacked)


def weights(data: Path, out: Path) -> dict[str, pd.DataFrame]:
    store(fit_choosers(sets := examples(data)), out)
    return {
        "examples": pd.Series([each.group for each in sets], name="group")
        .value_counts()
        .reset_index()
    }


def unseen(case: Case, out: Path) -> AbstractContextManager[None]:
    """Use the weights of the fold that never saw this set."""
    with np.load(out / "folds.npz") as folds:
        return replaced("WEIGHTS", {name: each[case.fold] for name, each in folds.items()})
