"""The waits that a user feels, each over a peer's in the same run."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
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
from benchmarks.speed import blobs, timed
from svc_nb import storage
from svc_nb.cli import main
from svc_nb.cluster import SVC
from svc_nb.drift import drift
from svc_nb.explore import explore
from svc_nb.numeric.arrays import Index, Matrix
from svc_nb.profile import describe
from svc_nb.report import report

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


def _race(work: str, X: Matrix, y: Index) -> list[Row]:
    """All take turns, so that a slow spell of the machine falls on each."""
    methods: dict[str, Method] = {"SVC": SVC().fit_predict, "k-means": peers.quick_kmeans}
    if len(X) <= 10_000 and X.shape[1] <= 50:  # beyond that they take many seconds
        methods |= {"HDBSCAN": partial(peers.hdbscan, min_samples=5), "Leiden": peers.leiden}
    best, found = dict.fromkeys(methods, np.inf), {}
    for _ in range(3):
        for name, method in methods.items():
            seconds, found[name] = timed(partial(method, X), 1)
            best[name] = min(best[name], seconds)
    return [
        {"table": work, "method": name, "seconds": best[name]}
        | {"ari": adjusted_rand_score(y, peers.without_noise(X, labels))}
        for name, labels in found.items()
    ]


def _fits(data: Path) -> pd.DataFrame:
    SVC().fit(blobs(1000, 10)[0])  # compile
    (texts,) = (case for case in arrays(data, "wide") if case.name == "clinc_30")
    sizes = [(1000, 2), (1000, 10), (10_000, 2), (10_000, 10), (10_000, 50), (100_000, 10)]
    tables = {f"{n:,} × {d}": blobs(n, d) for n, d in sizes}
    tables["clinc_30, 3,000 × 384"] = texts.X, texts.references[0]
    tables["20,000 × 768"] = embeddings(20_000, 768)
    return pd.DataFrame(row for name, table in tables.items() for row in _race(name, *table))


def _afterwards(n: int, d: int, folder: str) -> Iterator[Row]:
    """What a user does with a fitted model, over the fit; and for one row, over `predict`."""
    table, path = pd.DataFrame(blobs(n, d)[0]).add_prefix("x"), Path(folder, "model.svc")
    fit, model = timed(partial(SVC().fit, table))
    widget, levels = explore(table), cycle([3, 4])
    jobs: dict[str, Callable[[], Any]] = {
        "a question and its update": lambda: model.guided(same=[model.question()]),
        "cut, with its labels": lambda: model.cut(9).labels_,
        "describe": partial(describe, table, model),
        "drift": partial(drift, model, table),
        "the report": partial(report, model, table),
        "save": partial(storage.save, model, path),
        "load": partial(storage.load, path),
        "the explorer's redraw": lambda: setattr(widget.bar.level, "value", next(levels)),
    }
    for name, job in jobs.items():
        yield _row(f"{name}, {n:,} × {d}", "the fit", timed(job, 2)[0], fit)
    predict = timed(partial(model.predict, table[:1]), 20)[0]
    for name in ["membership", "is_unfamiliar", "decision_function"]:
        seconds = timed(partial(getattr(model, name), table[:1]), 20)[0]
        yield _row(f"{name} of one row, {n:,} × {d}", "predict", seconds, predict)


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


def _wide_file(folder: str) -> Row:
    source, rng = Path(folder, "wide.csv"), np.random.default_rng(0)
    X = rng.normal(rng.normal(size=(3, 1000))[np.arange(300) % 3]).round(4)
    pd.DataFrame(X).add_prefix("x").to_csv(source, index=False)
    words = [str(source), "--out", f"{folder}/out.csv", "--report", f"{folder}/r.html", "--quiet"]
    ours, theirs = timed(partial(main, words))[0], timed(lambda: SVC().fit(pd.read_csv(source)))[0]
    return _row(
        "--out and --report on 300 × 1,000, after the imports", "reading and the fit", ours, theirs
    )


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
    for moment in [0.3, 0.7, 1.1, 1.5, 1.9, 2.3]:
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
    fits = _fits(data)
    with TemporaryDirectory() as folder:
        rows = [*_afterwards(1000, 4, folder), *_afterwards(20_000, 20, folder)]
        rows += [_predict(), _first_fit(folder), _command(folder), _wide_file(folder)]
    return {"fits": fits, "everyday": pd.DataFrame(rows), "interruptions": _interruptions()}
