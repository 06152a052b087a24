"""Tables past memory on a local Dask cluster, and the memory of float32 rows."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import numpy as np
import pandas as pd
import psutil

from svc_nb import large
from svc_nb.sample.frames import optional

PART = 1_000_000  # rows


def _write(folder: Path, n_parts: int) -> None:
    """Five blobs in four columns, and a far group of 0.1% that lies in the last partition."""
    rng, centres = np.random.default_rng(0), np.r_[12 * np.eye(4), np.zeros((1, 4)), [[60] * 4]]
    for part in range(n_parts):
        kinds = rng.integers(5, size=PART)
        kinds[: n_parts * PART // 1000 * (part == n_parts - 1)] = 5
        table = pd.DataFrame(rng.normal(centres[kinds]).astype(np.float32), columns=list("abcd"))
        table.assign(kind=kinds.astype(np.int8)).to_parquet(folder / f"{part:04}.parquet")


@contextmanager
def _watching(peak: list[int]) -> Iterator[None]:
    """Keep the most memory that this process and its children have held at once."""
    done, own = Event(), psutil.Process()

    def watch() -> None:
        while not done.wait(0.1):
            with suppress(psutil.NoSuchProcess):
                held = sum(each.memory_info().rss for each in [own, *own.children(recursive=True)])
                peak[0] = max(peak[0], held)

    (thread := Thread(target=watch)).start()
    yield
    done.set()
    thread.join()


def _on_a_cluster(n_parts: int) -> dict[str, float]:
    frames: Any = optional("dask.dataframe", "dask[dataframe]")
    client = optional("distributed", "dask[distributed]").Client
    peak = [0]
    with (
        TemporaryDirectory() as folder,
        client(n_workers=2, threads_per_worker=1, dashboard_address=None),
    ):
        _write(Path(folder), n_parts)
        table = frames.read_parquet(folder)
        rows = table[list("abcd")]
        large.cluster(rows.partitions[:2])[1].max().compute()  # imports, and compiled loops
        with _watching(peak):
            clock = [time.perf_counter()]
            rows.std().compute()
            clock.append(time.perf_counter())
            model, labels = large.cluster(rows)
            clock.append(time.perf_counter())
            pairs = (
                table[["kind"]]
                .assign(cluster=labels)
                .groupby(["kind", "cluster"])
                .size(split_out=1)
            )
            counts = pairs.compute().unstack(fill_value=0)
            clock.append(time.perf_counter())
    read, fit, label = np.diff(clock)
    return {
        "rows": n_parts * PART,
        "fit seconds": fit,
        "label seconds": label,
        "over one pass of Dask's std": (fit + label) / read,
        "peak megabytes": peak[0] / 1e6,
        "k": model.n_clusters_,
        "worst group's share found": (counts.max(axis=1) / counts.sum(axis=1)).min(),
    }


_ADDED = """
import resource, sys
import numpy as np
from svc_nb.cluster import SVC

rng = np.random.default_rng(0)
X = rng.standard_normal((1_000_000, 50), sys.argv[1])
X[::2, :5] += 8
SVC().fit(X[:3000])
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
SVC().fit(X)
print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * 1024 / 1e6)
"""


def past_memory(data: Path, out: Path) -> dict[str, pd.DataFrame]:
    added = [
        {
            "type": kind,
            "megabytes added": float(subprocess.check_output([sys.executable, "-c", _ADDED, kind])),
        }
        for kind in ["float32", "float64"]
    ]
    command = [sys.executable, "-m", "benchmarks.large"]  # a process without the peers in it
    rows = [json.loads(subprocess.check_output([*command, str(n)])) for n in [10, 30]]
    return {"float32": pd.DataFrame(added), "past_memory": pd.DataFrame(rows)}


if __name__ == "__main__":
    print(json.dumps(_on_a_cluster(int(sys.argv[1]))))
