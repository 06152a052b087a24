"""The built site, served on this machine, and what every browser is asked about it."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

PAGES = sorted(
    "/".join([*path.parts[1:-1], path.stem.lstrip("0123456789_")])
    for folder in [".", "guide", "appendix", "appendix/[!.]*"]
    for path in Path("nbs").glob(f"{folder}/*.ipynb")
)
WITH_SLIDERS = {
    "svm_dual",
    "kernels",
    "sphere_dual",
    "labelling",
    "optimal_k_sweep",
    "metrics",
}
assert set(PAGES) > WITH_SLIDERS
BAD_IMAGES = """() => [...document.querySelectorAll('main img')]
    .filter(img => !img.naturalWidth || !img.alt || !img.closest('figure')?.querySelector('figcaption'))
    .map(img => img.src.slice(0, 80))"""
CUT_OFF = """() => [...document.querySelectorAll('.math.display')]
    .filter(math => math.scrollWidth > math.clientWidth + 1)
    .map(math => math.querySelector('annotation').textContent.slice(0, 60))"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


def serve():
    """The address at which `_docs` is served, until the process ends."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory="_docs"))
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"
