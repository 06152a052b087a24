"""Put each page's notebook beside it in the built site, with any files that it reads."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
from refresh import site_pages

UNPACK = """# This cell unpacks the files that the page reads, into a new folder.
import base64, io, pathlib, tempfile, zipfile

files = pathlib.Path(tempfile.mkdtemp(prefix="{name}_", dir="."))
zipfile.ZipFile(io.BytesIO(base64.b64decode({archive!r}))).extractall(files)
print("This page's files are in", files.name)"""
BESIDE_THE_PAGE = re.compile(r"^files = Path\(\).*\n", re.MULTILINE)
HIDDEN = re.compile(r"^#\| (hide|default_exp \S+)$", re.MULTILINE)
READS = {"10_benchmarks": "results/*.[cp][sn][vg]", "places": "cities.csv"}


def packed(folder: Path, pattern: str) -> str:
    """Some files, as the text of a zip archive."""
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path in sorted(folder.glob(pattern)):
            archive.write(path, path.relative_to(folder))
    return b64encode(file.getvalue()).decode()


def as_text(cell: Any) -> Any:
    """A cell that only writes part of the page's text, as that text. Its code may be hidden."""
    if "#| output: asis" not in cell.source:
        return cell
    return nbformat.v4.new_markdown_cell(cell.outputs[0].data["text/markdown"])


def as_shown(page: nbformat.NotebookNode) -> None:
    """Drop what the site hides. Its files have lost their numbers, so the links lose them too."""
    page.cells = [as_text(cell) for cell in page.cells if not HIDDEN.search(cell.source)]
    for cell in page.cells:
        if cell.cell_type == "markdown":
            text = cell.source.replace("\n\n- skip_showdoc: true", "")
            cell.source = re.sub(r"(\]\((?:\.\./)*)\d+_", r"\1", text)


for path in site_pages():
    page = nbformat.read(path, as_version=4)
    as_shown(page)
    name = path.stem.lstrip("0123456789_")
    if path.stem in READS:
        for cell in page.cells:
            cell.source = BESIDE_THE_PAGE.sub("", cell.source)
        archive = packed(path.parent, READS[path.stem])
        cell = nbformat.v4.new_code_cell(UNPACK.format(name=name, archive=archive))
        cell.metadata["jupyter"] = {"source_hidden": True}
        page.cells.insert(1, cell)
    nbformat.write(page, Path("_docs", *path.parts[1:-1], f"{name}.ipynb"))
