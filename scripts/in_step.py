"""Fail unless the notebooks are clean and the package is exactly their export."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def sources(root: Path) -> dict[Path, bytes]:
    files = [*root.glob("svc_nb/**/*.py"), *root.glob("nbs/**/*.ipynb")]
    return {
        file.relative_to(root): file.read_bytes() for file in files if file.parent.name[:1] != "."
    }


with TemporaryDirectory() as folder:
    shutil.copy("settings.ini", folder)
    shutil.copytree("nbs", Path(folder, "nbs"), ignore=shutil.ignore_patterns("katex"))
    for command in ["nbdev_clean", "nbdev_export"]:
        subprocess.run([Path(sys.executable).with_name(command)], cwd=folder, check=True)
    ours, fresh = sources(Path()), sources(Path(folder))

if stale := sorted(str(file) for file in ours | fresh if ours.get(file) != fresh.get(file)):
    sys.exit(f"Out of step with the notebooks: {', '.join(stale)}. Run `make export`.")
print("The package is in step with the notebooks.")
