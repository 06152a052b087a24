"""Rerun the benchmarks, and store their results for the benchmark chapter."""

import argparse
from pathlib import Path

from benchmarks import (
    corpora,
    everyday,
    large,
    quality,
    requests,
    rules,
    speed,
    steering,
    topics,
    twins,
    weights,
)

PARTS = {
    "weights": weights.weights,
    "quality": quality.scores,
    "peers": quality.peer_scores,
    "corpora": corpora.corpora,
    "rules": rules.agreement,
    "topics": topics.topics,
    "steering": steering.steering,
    "intents": steering.meant,
    "cobras": steering.cobras,
    "credits": quality.credits,
    "public": quality.public,
    "stability": quality.stability,
    "gallery": quality.gallery,
    "noise": quality.noise,
    "one_cluster": quality.one_cluster,
    "hard_cases": quality.hard_cases,
    "distances": requests.distances,
    "ranges": requests.ranges,
    "past_memory": large.past_memory,
    "everyday": everyday.waits,
    "speed": speed.ratios,
    "scaling": speed.scaling,
    "twins": twins.slowdowns,
    "machine": speed.machine,
}

if __name__ == "__main__":  # a worker process imports this module too
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data",
        type=Path,
        help="a folder with battery/, tables/, field_tables/, science/, wide/, more/, corpora/ and exports/",
    )
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--out", type=Path, default=Path("nbs/results"))
    args = parser.parse_args()
    if not (args.data / "battery").is_dir():
        parser.error(f"{args.data} has no battery/ folder. The benchmark chapter gives the layout.")
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    args.out.mkdir(parents=True, exist_ok=True)
    for part in args.parts or PARTS:
        print(f"== {part}", flush=True)
        for name, table in PARTS[part](args.data, args.out).items():
            table.to_csv(args.out / f"{name}.csv", index=False, float_format="%.4g")
            print(table.to_string(index=False, max_rows=30), flush=True)
