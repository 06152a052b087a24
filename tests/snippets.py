"""Run the code that a reader can copy from the README, the front page and the guide."""

import json
import os
import re
import shlex
import shutil
from contextlib import chdir, redirect_stdout
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

FENCE = re.compile(r"```(?:python|\{\.python\})\n(.*?)```", re.DOTALL)
COMMAND = re.compile(r"(?:^|\| `)svc-nb ([^`\n]+)", re.MULTILINE)
TYPED = """
from contextlib import chdir
from svc_nb.cli import main
with chdir(globals().get("folder", ".")):  # the page's own folder, if it has made one
    assert main({}) == 0
"""
STAND_ALONE = ["## How to set k", "## Mark noise", "## Label new rows"]  # search lands on these
UNSEEN = re.compile(r"#\| (hide|echo: false)")


def snippets(path):
    """The code that a page shows, in order."""
    if path.suffix == ".md":
        yield from FENCE.findall(path.read_text(encoding="utf-8"))
        return
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    for cell, source in zip(cells, sources, strict=True):
        if cell["cell_type"] == "markdown":
            yield from FENCE.findall(source)
            for words in COMMAND.findall(source):
                yield TYPED.format(shlex.split(words))
        elif not UNSEEN.search(source):
            yield source


def section(path, heading):
    """The code that a page shows under one heading."""
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    start = sources.index(heading) + 1
    for cell, source in zip(cells[start:], sources[start:], strict=True):
        if source.startswith("## "):
            return
        if cell["cell_type"] == "code" and not UNSEEN.search(source):
            yield source


if __name__ == "__main__":
    os.environ["MPLBACKEND"] = "agg"
    root, count = Path.cwd(), 0
    for page in [root / "README.md", root / "nbs/index.ipynb", *root.glob("nbs/guide/*.ipynb")]:
        names = {"__name__": "__main__"}
        with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(StringIO()):
            shutil.copy(root / "nbs/guide/cities.csv", folder)
            if page.stem == "command":  # it says which pages make its files
                exec(next(snippets(root / "nbs/guide/customers.ipynb")), customers := {})
                shutil.copytree(customers["folder"], ".", dirs_exist_ok=True)
            for code in snippets(page):
                # The guide says that these are separate installs. The notebook tests run the rest.
                if not all(
                    map(find_spec, re.findall(r"(?:import|from) (dask|distributed|scanpy)", code))
                ):
                    break
                exec(compile(code, page.name, "exec"), names)
                count += 1
    for heading in STAND_ALONE:
        code = "\n".join(section(root / "nbs/guide/index.ipynb", heading))
        assert "SVC" in code
        with redirect_stdout(StringIO()):
            exec(code, {})
    assert count > 25
    print(f"{count} snippets ran.")
