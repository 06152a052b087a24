"""Trying the package with one of its parts changed."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from unittest.mock import patch


@contextmanager
def replaced(name: str, value: object) -> Iterator[None]:
    """Give a name another value, in every module of the package that has it."""
    with ExitStack() as stack:
        for path, module in list(sys.modules.items()):
            if path.startswith("svc_nb.") and hasattr(module, name):
                stack.enter_context(patch.object(module, name, value))
        yield
