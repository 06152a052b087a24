"""The waits that a user feels, each over a peer's in the same run."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize

from benchmarks import peers
from benchmarks.quality import Row, Tables
from benchmarks.sets import arrays
from benchmarks.speed import blobs, peak_megabytes, timed
from svc_nb.cluster import SVC
from svc_nb.numeric.arrays import Index, Matrix

Method = Callable[[Matrix], Index]


def embeddings(n: int, d: int) -> tuple[Matrix, Index]:
    """Thirty blobs, scaled to length 1, in the 32-bit floats that a language model gives."""
    rng = np.random.default_rng(0)
    X, y = rng.standard_normal((n, d), np.float32), rng.integers(30, size=n)
    X += rng.standard_normal((30, d), np.float32)[y]
    return normalize(X, copy=False), y


def _row(work: str, peer: str, ours: float, theirs: float) -> Row:
    times = {"seconds": ours, "peer seconds": theirs, "ratio": ours / theirs}
    return {"work": work, "peer": peer, **times}


def _race(work: str, X: Matrix, y: Index, peer: str, method: Method) -> Row:
    """The two take turns, so that a slow spell of the machine falls on both."""
    ours = theirs = np.inf
    for _ in range(7):
        (mine, labels), (other, found) = (
            timed(partial(f, X), 1) for f in (SVC().fit_predict, method)
        )
        ours, theirs = min(ours, mine), min(theirs, other)
        if ours + theirs > 10:
            break
    aris = (adjusted_rand_score(y, each) for each in (labels, peers.without_noise(X, found)))
    return _row(work, peer, ours, theirs) | {"check": "ARI {:.2f} and {:.2f}".format(*aris)}


def _fits(data: Path) -> list[Row]:
    SVC().fit(blobs(1000, 10)[0])  # compile
    (texts,) = (case for case in arrays(data, "wide") if case.name == "clinc_30")
    hdbscan = partial(peers.hdbscan, min_samples=5)
    sizes = [(1000, 2), (10_000, 2), (10_000, 10), (10_000, 50)]
    return [
        *(_race(f"{n:,} × {d}", *blobs(n, d), "HDBSCAN", hdbscan) for n, d in sizes),
        _race("clinc_30, 3,000 × 384", texts.X, texts.references[0], "Leiden", peers.leiden),
        _race("20,000 × 768", *embeddings(20_000, 768), "Leiden", peers.leiden),
    ]


def _alone(method: Method) -> tuple[float, float]:
    X = embeddings(200_000, 384)[0]
    method(X[:3000].copy())  # compile
    return timed(partial(method, X), 1)[0], peak_megabytes()


def _large() -> Row:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        (ours, used), (theirs, needed) = pool.map(_alone, [SVC().fit_predict, peers.evoc])
    return _row("200,000 × 384", "EVoC", ours, theirs) | {
        "check": f"{used / 1000:.1f} and {needed / 1000:.1f} GB"
    }


def _predict() -> Row:
    X, y = embeddings(52_000, 100)
    models = SVC(), KNeighborsClassifier(1, algorithm="brute")
    for model in models:
        model.fit(X[:2000], y[:2000] if model is models[1] else None)
    ours, theirs = (timed(partial(model.predict, X[2000:]))[0] for model in models)
    return _row("predict 50,000 × 100, from 2,000 rows", "nearest neighbour", ours, theirs)


def _python(*arguments: Any, **variables: str) -> Callable[[], Any]:
    command, env = [sys.executable, *arguments], os.environ | variables
    return partial(subprocess.run, command, env=env, check=True, capture_output=True)


def _first_fit(folder: str) -> Row:
    code = "from svc_nb.cluster import SVC; from svc_nb.datasets import load_iris; SVC().fit(load_iris().data)"
    run = _python("-c", code, NUMBA_CACHE_DIR=folder)
    return _row("the first process, on Iris", "a later one", timed(run, 1)[0], timed(run)[0])


def _command(folder: str) -> Row:
    source, out = Path(folder, "in.csv"), Path(folder, "out.csv")
    pd.DataFrame(blobs(10**6, 4)[0].round(4), columns=list("abcd")).to_csv(source, index=False)
    ours = _python("-c", "from svc_nb.cli import main; exit(main())", source, "--out", out)

    def plain() -> None:
        table = pd.read_csv(source)
        table.assign(cluster=SVC().fit_predict(table)).to_csv(out, index=False)

    work = "the command on 1,000,000 × 4"
    return _row(work, "pandas and the fit", timed(ours, 1)[0], timed(plain, 1)[0])


def _interruptions() -> pd.DataFrame:
    """The time from Ctrl-C to the end of the process, at several moments of a fit."""
    code = """
import signal
from benchmarks.everyday import SVC, embeddings
signal.signal(signal.SIGINT, signal.default_int_handler)
X = embeddings(20_000, 768)[0]
print(flush=True)
while True:
    SVC().fit(X)
"""
    rows = []
    for moment in [0.5, 2, 4, 6, 8, 10]:
        command = [sys.executable, "-c", code]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            assert process.stdout and process.stdout.readline()
            time.sleep(moment)
            process.send_signal(signal.SIGINT)
            rows.append({"moment": moment, "seconds": timed(process.wait, 1)[0]})
    return pd.DataFrame(rows)


def waits(data: Path, out: Path) -> Tables:
    with TemporaryDirectory() as folder:
        rows = [*_fits(data), _large(), _predict(), _first_fit(folder), _command(folder)]
    return {"everyday": pd.DataFrame(rows), "interruptions": _interruptions()}
