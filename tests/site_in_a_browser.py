"""Open the built site, and the live explorer, in Chromium. Pass a folder to keep screenshots."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import unquote, urldefrag

import nbformat
from playwright.sync_api import expect, sync_playwright

SHOTS = Path(sys.argv[1]) if len(sys.argv) > 1 else None
WITH_SLIDERS = {
    "svm_dual",
    "kernels",
    "sphere_dual",
    "labelling",
    "optimal_k_sweep",
    "metrics",
}
PROSE = """() => {
    const main = document.querySelector('main').cloneNode(true);
    main.querySelectorAll('pre, code, script, .katex').forEach(node => node.remove());
    return main.textContent;
}"""
BAD_IMAGES = """() => [...document.querySelectorAll('main img')]
    .filter(img => !img.naturalWidth || !img.alt || !img.closest('figure')?.querySelector('figcaption'))
    .map(img => img.src.slice(0, 80))"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


def watch(page, origin, faults):
    """Record console errors and failed loads, and block whatever would leave `origin`."""

    def only_local(route):
        if route.request.url.startswith(origin):
            return route.continue_()
        faults.append(f"{page.url} loads {route.request.url}")
        route.abort()

    page.route("**/*", only_local)
    page.on(
        "console",
        lambda m: m.type == "error" and faults.append(f"{page.url}: {m.text} {m.location['url']}"),
    )
    page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))


def check_page(page, name):
    if raw := re.findall(r".{0,20}(?:\$|\\[a-zA-Z]{2,}|:::|#\|).{0,20}", page.evaluate(PROSE)):
        yield f"raw markup: {raw[:3]}"
    if page.locator(".katex-error, .math:not(:has(.katex))").count():
        yield "a formula did not render"
    if images := page.evaluate(BAD_IMAGES):
        yield f"an image is missing, or lacks a caption or alt text: {images}"
    sliders, frame = page.locator(".explorer input").all(), page.locator(".explorer img:visible")
    if name in WITH_SLIDERS and not sliders:
        yield "no slider"
    for slider in sliders:
        before = frame.get_attribute("src")
        slider.press("ArrowLeft")
        value = slider.evaluate("s => s.nextElementSibling.textContent")
        if frame.get_attribute("src") == before or f"= {value}" not in frame.get_attribute("alt"):
            yield "a slider does not show its picture"
        slider.press("ArrowRight")
    for width in [1280, 390]:
        page.set_viewport_size({"width": width, "height": 900})
        if page.evaluate("document.documentElement.scrollWidth") > width:
            yield f"wider than a window of {width} pixels"
        if SHOTS:
            page.screenshot(path=SHOTS / f"{name.replace('/', '-')}-{width}.png", full_page=True)
    page.set_viewport_size({"width": 1280, "height": 900})


def check_site(browser, faults):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory="_docs"))
    Thread(target=server.serve_forever, daemon=True).start()
    origin, page = f"http://127.0.0.1:{server.server_port}/", browser.new_page()
    watch(page, origin, faults)
    ids, links = {}, set()
    names = sorted(
        folder + path.stem.lstrip("0123456789_")
        for folder in ["", "appendix/", "guide/"]
        for path in Path("nbs", folder).glob("*.ipynb")
    )
    assert set(names) > WITH_SLIDERS
    for name in names:
        page.goto(url := f"{origin}{name}.html")
        faults += [f"{name}: {fault}" for fault in check_page(page, name)]
        ids[url] = {"", *page.eval_on_selector_all("[id]", "all => all.map(node => node.id)")}
        links |= {
            (name, href)
            for href in page.eval_on_selector_all("a[href]", "all => all.map(a => a.href)")
        }
    ids |= {url.removesuffix("index.html"): found for url, found in ids.items()}
    for name, href in sorted(links):
        url, anchor = urldefrag(href)
        if url.startswith(origin) and unquote(anchor) not in ids.get(url, ()):
            faults.append(f"{name}: dead link {href}")

    page.locator("#quarto-search button").click()
    page.locator(".aa-Input").fill("Mercer")
    page.locator(".search-result-link[href*='kernels']").first.click()
    expect(page).to_have_url(re.compile("kernels"))
    page.wait_for_load_state()
    page.close()
    server.shutdown()
    return len(names)


@contextmanager
def voila(code):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as folder:
        kernel = {
            "kernelspec": {"name": "python3", "display_name": "python3", "language": "python"}
        }
        nbformat.write(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)], metadata=kernel),
            Path(folder, "live.ipynb"),
        )
        command = [
            sys.executable,
            "-m",
            "voila",
            "live.ipynb",
            "--no-browser",
            f"--port={port}",
            "--Voila.ip=127.0.0.1",
            "--Voila.log_level=ERROR",
        ]
        with subprocess.Popen(command, cwd=folder) as process:
            try:
                for _ in range(120):
                    with socket.socket() as client:
                        if client.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.5)
                yield f"http://127.0.0.1:{port}/"
            finally:
                process.terminate()


def check_live_explorer(browser):
    code = (
        "from svc_nb import datasets, explore\n"
        "explore.explore(*datasets.load_iris(return_X_y=True))"
    )
    with voila(code) as url:
        page = browser.new_page()
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.goto(url, timeout=120_000)
        picture, line = page.locator("img.widget-image"), page.locator(".widget-html code")
        menu = page.get_by_label("jump to")

        def rests_at(k):
            expect(line).to_contain_text(f"n_clusters={k},", timeout=120_000)
            page.wait_for_timeout(2000)  # a slider that snaps to its steps would now undo the jump
            expect(line).to_contain_text(f"n_clusters={k},")

        rests_at(3)
        for entry in menu.locator("option").all_inner_texts()[::-1]:
            menu.select_option(label=entry)
            rests_at(re.search(r"\d+", entry)[0])
        for handle, name in enumerate(["gamma", "nu"]):
            source = picture.get_attribute("src")
            setting = re.search(rf"{name}=[^,)]*[,)]", line.inner_text())[0]
            page.locator(".noUi-handle").nth(handle).press("ArrowRight")
            expect(line).not_to_contain_text(setting, timeout=30_000)
            expect(picture).not_to_have_attribute("src", source)
        if SHOTS:
            page.screenshot(path=SHOTS / "live.png")
        page.close()


def check_report(browser, faults):
    """The command's report loads nothing, fits a phone, and shows a table's markup as text."""
    markup = "<script>alert(1)</script>"
    with TemporaryDirectory() as folder:
        table, report = Path(folder, "in.csv"), Path(folder, "report.html")
        rows = [
            f"{9 * (i % 2) + i % 7 / 5},{i % 11 / 5},{markup * (i % 2) or 'b'}" for i in range(77)
        ]
        table.write_text("\n".join(["x,<b>y</b>,note", *rows]))
        command = [Path(sys.executable).with_name("svc-nb"), table, "--k", "2", "--report", report]
        subprocess.run(command, check=True, capture_output=True)
        page = browser.new_page(viewport={"width": 390, "height": 900})
        watch(page, report.as_uri(), faults)
        page.goto(report.as_uri())
        expect(page.locator("body")).to_contain_text(f"note is {markup}")
        expect(page.locator("script, b")).to_have_count(0)
        assert page.evaluate("[...document.images].filter(img => img.naturalWidth).length") == 2
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.close()


with sync_playwright() as playwright:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")  # else Playwright's own
    browser, faults = playwright.chromium.launch(executable_path=chromium), []
    n_pages = check_site(browser, faults)
    check_live_explorer(browser)
    check_report(browser, faults)
if faults:
    sys.exit("\n".join(faults))
print(f"{n_pages} pages, the search, the live explorer and the report work.")
