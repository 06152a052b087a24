"""Put each page's notebook beside it in the built site, with any files that it reads."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
from refresh import site_pages

UNPACK = """# The files that this page reads. This cell writes those that are not beside the notebook.
import base64, io, os, zipfile

archive = zipfile.ZipFile(io.BytesIO(base64.b64decode({!r})))
archive.extractall(members=[name for name in archive.namelist() if not os.path.exists(name)])"""
HIDDEN = re.compile(r"^#\| (hide|default_exp \S+)$", re.MULTILINE)
READS = {"10_benchmarks": "results/*.[cp][sn][vg]", "places": "cities.csv"}


def packed(folder: Path, pattern: str) -> str:
    """Some files, as the text of a zip archive."""
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path in sorted(folder.glob(pattern)):
            archive.write(path, path.relative_to(folder))
    return b64encode(file.getvalue()).decode()


def as_shown(page: nbformat.NotebookNode) -> None:
    """Drop what the site hides. Its files have lost their numbers, so the links lose them too."""
    page.cells = [cell for cell in page.cells if not HIDDEN.search(cell.source)]
    for cell in page.cells:
        if cell.cell_type == "markdown":
            text = cell.source.replace("\n\n- skip_showdoc: true", "")
            cell.source = re.sub(r"(\]\((?:\.\./)*)\d+_", r"\1", text)


for path in site_pages():
    page = nbformat.read(path, as_version=4)
    as_shown(page)
    if pattern := READS.get(path.stem):
        cell = nbformat.v4.new_code_cell(UNPACK.format(packed(path.parent, pattern)))
        cell.metadata["jupyter"] = {"source_hidden": True}
        page.cells.insert(1, cell)
    nbformat.write(page, Path("_docs", *path.parts[1:-1], path.name.lstrip("0123456789_")))
