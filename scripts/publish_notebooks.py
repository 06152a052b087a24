"""Put each page's notebook beside it in the built site, where the page links to it."""

import shutil
from pathlib import Path

for folder in ["", "appendix", "guide"]:
    for notebook in Path("nbs", folder).glob("*.ipynb"):
        shutil.copy(notebook, Path("_docs", folder, notebook.name.lstrip("0123456789_")))
