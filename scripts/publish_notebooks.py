"""Put each page's notebook beside it in the built site, with any files that it reads."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
from refresh import site_pages

UNPACK = """# The files that this page reads. Running this cell writes them beside the notebook.
import base64, io, zipfile

zipfile.ZipFile(io.BytesIO(base64.b64decode({!r}))).extractall()"""
READS = {"09_benchmarks": "results/*", "places": "cities.csv"}


def packed(folder: Path, pattern: str) -> str:
    """Some files, as the text of a zip archive."""
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path in sorted(folder.glob(pattern)):
            archive.write(path, path.relative_to(folder))
    return b64encode(file.getvalue()).decode()


for path in site_pages():
    page = nbformat.read(path, as_version=4)
    if pattern := READS.get(path.stem):
        cell = nbformat.v4.new_code_cell(UNPACK.format(packed(path.parent, pattern)))
        cell.metadata["jupyter"] = {"source_hidden": True}
        page.cells.insert(1, cell)
    nbformat.write(page, Path("_docs", *path.parts[1:-1], path.name.lstrip("0123456789_")))
