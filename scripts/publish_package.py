"""Offer the package on the built site: its wheel, its source, and its repository if it has one."""

import html
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path
from tempfile import TemporaryDirectory

with TemporaryDirectory() as folder:  # a build leaves files behind it
    shutil.copytree("svc_nb", Path(folder, "svc_nb"), ignore=shutil.ignore_patterns("__pycache__"))
    for name in [
        "settings.ini",
        "setup.py",
        "pyproject.toml",
        "MANIFEST.in",
        "README.md",
        "CHANGELOG.md",
    ]:
        shutil.copy(name, folder)
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", "_docs/downloads", folder]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)

(parser := ConfigParser()).read("settings.ini", encoding="utf-8")
if address := parser["DEFAULT"]["git_url"]:
    page, mark = Path("_docs/index.html"), '<span id="repository">'
    link = f'The notebooks are in <a href="{html.escape(address)}">the repository</a>.'
    page.write_text(page.read_text("utf-8").replace(mark, mark + link), "utf-8")
