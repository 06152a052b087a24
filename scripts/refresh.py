"""Rerun the named pages, or all of them, and store the outputs that the site shows."""

import os
import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from scratch import scratch_copy

WIDGET = "application/vnd.jupyter.widget-view+json"


def keep_offline(page: nbformat.NotebookNode) -> None:
    """A stored widget or HTML output would make Quarto load scripts from a CDN."""
    for cell in page.cells:
        if cell.cell_type == "code":
            # A warning names a path of the machine that ran the page.
            cell.outputs = [out for out in cell.outputs if out.get("name") != "stderr"]
            for data in (out.get("data", {}) for out in cell.outputs):
                data.pop(WIDGET, None)
                if markup := data.pop("text/html", ""):
                    data["text/markdown"] = re.sub(r"(?s)<style.*?</style>|\n\s*", "", markup)


def site_pages() -> list[Path]:
    """The notebooks that the site shows."""
    folders = [".", "guide", "appendix", "appendix/[!.]*"]
    return sorted(page for folder in folders for page in Path("nbs").glob(f"{folder}/*.ipynb"))


if __name__ == "__main__":
    os.environ["SVC_NB_EVERY_FRAME"] = "1"  # the sliders of the site need every picture
    for path in [Path(name) for name in sys.argv[1:]] or site_pages():
        print(path, flush=True)
        page = nbformat.read(path, as_version=4)
        client = NotebookClient(page, store_widget_state=False, record_timing=False)
        with scratch_copy() as project:
            client.execute(cwd=project / path.parent.resolve().relative_to(Path.cwd()))
        keep_offline(page)
        nbformat.write(page, path)
