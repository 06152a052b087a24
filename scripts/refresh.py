"""Rerun the named pages, or all of them, and store the outputs that the site shows."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET = "application/vnd.jupyter.widget-view+json"

for path in [Path(name) for name in sys.argv[1:]] or sorted(Path("nbs").glob("*.ipynb")):
    print(path, flush=True)
    page = nbformat.read(path, as_version=4)
    client = NotebookClient(page, store_widget_state=False, record_timing=False)
    client.execute(cwd=path.parent)
    for cell in page.cells:
        if cell.cell_type == "code":  # a stored widget would make the site load scripts from a CDN
            cell.outputs = [
                output for output in cell.outputs if WIDGET not in output.get("data", {})
            ]
    nbformat.write(page, path)
