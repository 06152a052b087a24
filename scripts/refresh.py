"""Rerun the named pages, or all of them, and store the outputs that the site shows."""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET = "application/vnd.jupyter.widget-view+json"


def keep_offline(page: nbformat.NotebookNode) -> None:
    """A stored widget or HTML output would make Quarto load scripts from a CDN."""
    for cell in page.cells:
        if cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if WIDGET not in out.get("data", {})]
            for data in (out.get("data", {}) for out in cell.outputs):
                if table := re.search("<table.*</table>", data.pop("text/html", ""), re.DOTALL):
                    data["text/markdown"] = re.sub(r"\n\s*", "", table[0])


if __name__ == "__main__":
    folders = ["nbs", "nbs/appendix", "nbs/guide"]
    pages = sorted(page for folder in folders for page in Path(folder).glob("*.ipynb"))
    for path in [Path(name) for name in sys.argv[1:]] or pages:
        print(path, flush=True)
        page = nbformat.read(path, as_version=4)
        NotebookClient(page, store_widget_state=False, record_timing=False).execute(cwd=path.parent)
        keep_offline(page)
        nbformat.write(page, path)
