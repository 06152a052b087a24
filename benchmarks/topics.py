"""From the strings of whole corpora to named topics, through the command, beside BERTopic."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score

from benchmarks import peers
from benchmarks.quality import Row, Tables
from benchmarks.sets import corpora
from benchmarks.weights import unseen
from svc_nb import cli
from svc_nb.numeric.arrays import Index, Matrix
from svc_nb.profile import describe
from svc_nb.tables import embedding
from svc_nb.tables.language import STOP_WORDS, said_in

N_WORDS = 5  # phrases or words in a name


def _by_the_command(file: Path, *options: str) -> tuple[Index, float]:
    """The labels that the command writes, with -1 for none; and its time."""
    with TemporaryDirectory() as folder:
        start = perf_counter()
        out = Path(folder, "out.csv")
        assert cli.main([str(file), "--text", "text", *options, "--out", str(out), "--quiet"]) == 0
        return pd.read_csv(out).cluster.fillna(-1).to_numpy(int), perf_counter() - start


def _picked(names: Sequence[str], rows: Matrix, labels: Index) -> float:
    """How often the name that the encoder finds nearest to a text is that of its topic."""
    encoded = embedding._encoder(embedding.ENGLISH).encode(list(names), normalize_embeddings=True)
    return float(np.mean((rows @ encoded.T).argmax(axis=1) == labels))


def _rows(file: Path) -> list[Row]:
    """One corpus. Its texts are encoded once, before any clock starts."""
    from bertopic import BERTopic
    from bertopic.cluster import BaseCluster
    from bertopic.dimensionality import BaseDimensionalityReduction

    table = pd.read_csv(file, keep_default_na=False)
    column = said_in(table.text, STOP_WORDS)
    said = column.codes >= 0
    texts = list(table.text[said])
    rows = embedding.embeddings_of(embedding.ENGLISH, column.levels)[column.codes[said]]

    found = {"words": _by_the_command(file), "--embed": _by_the_command(file, "--embed")}
    ours = pd.factorize(found["--embed"][0][said])[0]
    start = perf_counter()
    theirs, _ = BERTopic().fit_transform(texts, rows)
    seconds = perf_counter() - start
    labels = np.full(len(table), -1)
    labels[said] = peers.without_noise(rows, np.array(theirs))
    found["BERTopic"] = labels, seconds

    namer = BERTopic(umap_model=BaseDimensionalityReduction(), hdbscan_model=BaseCluster())
    numbers = np.array(namer.fit(texts, rows, y=ours).topics_)
    words = [[word for word, _ in namer.get_topic(n)[:N_WORDS]] for n in range(numbers.max() + 1)]
    picked = {
        "--embed": _picked(describe(texts, ours).top(N_WORDS).str.join(", "), rows, ours),
        "BERTopic": _picked(list(map(", ".join, words)), rows, numbers),
    }
    results: list[Row] = []
    for method, (labels, seconds) in found.items():
        row: Row = {"set": file.name.split(".")[0], "method": method, "seconds": seconds}
        row |= {"ari": adjusted_rand_score(table.label, labels), "picked": picked.get(method)}
        results.append(row)
    return results


def topics(data: Path, out: Path) -> Tables:
    """Every corpus."""
    peers.as_bertopic(np.random.default_rng(0).normal(size=(4500, 8)))  # so that UMAP is compiled
    rows: list[Row] = []
    for case in corpora(data):
        with unseen(case, out):
            rows += _rows(data / "corpora" / f"{case.name}.csv.gz")
    return {"topics": pd.DataFrame(rows)}
