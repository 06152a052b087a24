"""Every notebook of the built site runs from the wheel, and touches none of the reader's files."""

import os
import re
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

RUN = """
import json, sys
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]))
"""
# The pages say that these are separate installs. They hold pandas back, so the others run first.
EXTRAS = re.compile(r"(?m)^(import|from) (dask|distributed|scanpy|anndata|polars|pyarrow)\b")
FILE = re.compile(r"\b\w+\.(?:csv|svc|html|png|parquet)\b")
DASK_PARTS = [f"{folder}/part.0.parquet" for folder in ["rows", "labelled"]]


def text_of(path, kind):
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == kind)


def checksums(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: sha256(path.read_bytes()).digest() for path in files}


def check_text(path):
    code, prose = text_of(path, "code"), text_of(path, "markdown")
    assert not re.search(r"#\| hide$|rmtree|unlink|os\.remove", code, re.MULTILINE), path
    assert "skip_showdoc" not in prose, path
    for link in re.findall(r"\]\(([^)#:]+\.ipynb)", prose):
        assert (path.parent / link).exists(), (path, link)


def check_run(path, python):
    """Run a page among files of every name that it mentions. It may add one folder, by name."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for theirs in [*FILE.findall(text_of(path, "code")), *DASK_PARTS, "results/quality.csv"]:
            (folder / theirs).parent.mkdir(exist_ok=True)
            (folder / theirs).write_text("mine")
        before, entries = checksums(folder), set(folder.iterdir())
        command = [python, "-W", "ignore", "-c", RUN, path.resolve()]
        settings = os.environ | {"MPLBACKEND": "agg"}
        done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True)
        assert done.returncode == 0, f"{path}\n{done.stderr[-3000:]}"
        added = set(folder.iterdir()) - entries
        assert len(added) <= 1, (path, added)
        assert all(new.is_dir() and new.name in done.stdout for new in added), (path, added)
        after = checksums(folder).items()
        assert {p: digest for p, digest in after if not added & set(p.parents)} == before, path


notebooks = sorted(Path("_docs").rglob("*.ipynb"))
assert len(notebooks) > 90
for path in notebooks:
    check_text(path)

(wheel,), (source,) = (list(Path("_docs/downloads").glob(end)) for end in ("*.whl", "*.tar.gz"))
assert f"pip install {wheel.name}" in Path("nbs/index.ipynb").read_text(encoding="utf-8")
with tarfile.open(source) as archive:
    assert any(name.endswith("svc_nb/cluster.py") for name in archive.getnames())

with TemporaryDirectory() as environment, ThreadPoolExecutor(2) as pool:
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    python = Path(environment, "bin", "python")
    for extras in ["", "[frames,large,cells]"]:
        subprocess.run([python, "-m", "pip", "install", "-q", f"{wheel}{extras}"], check=True)
        pages = [p for p in notebooks if bool(EXTRAS.search(text_of(p, "code"))) == bool(extras)]
        list(pool.map(check_run, pages, [python] * len(pages)))
print(f"The wheel installs, and all {len(notebooks)} downloaded notebooks run.")
