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
# So are those that write files, beside some of the reader's own.
WRITES = {"customers": "segments.svc", "command": "out.csv", "format": "iris.svc"}
WRITES["large"] = "labelled/part.0.parquet"
TO_RUN = {"benchmarks", "places", "optimal_k_sweep", "validation", *WRITES}
notebooks = sorted(Path("_docs").rglob("*.ipynb"))
for path in notebooks:
    cells = nbformat.read(path, as_version=4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    assert not re.search(r"(import|from) (fastcore|nbdev)", code), path
    assert not re.search(r"#\| hide$|rmtree|unlink|os\.remove", code, re.MULTILINE), path
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert "skip_showdoc" not in prose, path
    for link in re.findall(r"\]\(([^)#:]+\.ipynb)", prose):
        assert (path.parent / link).exists(), (path, link)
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
            (theirs := Path(folder, "labelled", "notes.txt")).parent.mkdir()
            theirs.write_text("mine")
            settings = os.environ | {"PYTHONPATH": target, "MPLBACKEND": "agg"}
            command = [sys.executable, "-W", "ignore", "-c", RUN, path.name, target]
            subprocess.run(command, check=True, cwd=folder, env=settings, stdout=subprocess.DEVNULL)
            assert theirs.read_text() == "mine", path
            if path.parent.name == "guide" and path.stem in WRITES:
                assert Path(folder, WRITES[path.stem]).exists(), path
print(f"The wheel installs, and {len(TO_RUN)} downloaded notebooks run.")
