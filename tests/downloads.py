"""What a reader can download from the built site works in an empty folder."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

RUN = """
import json, sys
sys.modules.update(dict.fromkeys(["nbdev", "fastcore", "execnb"]))
import svc_nb
assert svc_nb.__file__.startswith(sys.argv[2])
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]))
"""
# Every page is searched for a file or a tool that a reader lacks, and those that read one are run.
TO_RUN = {"benchmarks", "places", "optimal_k_sweep", "validation"}
notebooks = sorted(Path("_docs").rglob("*.ipynb"))
for path in notebooks:
    cells = nbformat.read(path, as_version=4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    assert not re.search(r"(import|from) (fastcore|nbdev)", code), path
    assert path.stem in TO_RUN or not re.search(r"results/|cities\.csv|\.\./", code), path

(wheel,), (source,) = (list(Path("_docs/downloads").glob(end)) for end in ("*.whl", "*.tar.gz"))
assert f"pip install {wheel.name}" in Path("nbs/index.ipynb").read_text(encoding="utf-8")
with tarfile.open(source) as archive:
    assert any(name.endswith("svc_nb/cluster.py") for name in archive.getnames())
with TemporaryDirectory() as target:
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, wheel]
    subprocess.run(install, check=True)
    for path in (path for path in notebooks if path.stem in TO_RUN):
        with TemporaryDirectory() as folder:
            shutil.copy(path, folder)
            settings = os.environ | {"PYTHONPATH": target, "MPLBACKEND": "agg"}
            command = [sys.executable, "-W", "ignore", "-c", RUN, path.name, target]
            subprocess.run(command, check=True, cwd=folder, env=settings, stdout=subprocess.DEVNULL)
print(f"The wheel installs, and {len(TO_RUN)} downloaded notebooks run.")
