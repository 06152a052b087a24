"""Run the notebooks' tests in a copy of the project, so that no page has to clean up."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def scratch_copy() -> Iterator[Path]:
    """A copy of the project, without its environments and what was built."""
    built = shutil.ignore_patterns(".*", "_docs", "_proc", "katex", "__pycache__")
    with TemporaryDirectory() as folder:
        yield shutil.copytree(Path(), Path(folder, "project"), ignore=built)


if __name__ == "__main__":
    with scratch_copy() as project:
        command = [str(Path(sys.executable).with_name("nbdev_test")), *sys.argv[1:]]
        sys.exit(subprocess.run(command, cwd=project).returncode)
