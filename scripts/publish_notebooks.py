"""Put each page's notebook beside it in the built site, where the page links to it."""

import shutil
from pathlib import Path

from refresh import site_pages

for page in site_pages():
    shutil.copy(page, Path("_docs", *page.parts[1:-1], page.name.lstrip("0123456789_")))
