"""Open the built site, and the live explorer, in Chromium. Pass a folder to keep screenshots."""

import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urldefrag

import nbformat
from playwright.sync_api import expect, sync_playwright
from served_site import BAD_IMAGES, CUT_OFF, PAGES, WITH_SLIDERS, serve

SHOTS = Path(sys.argv[1]) if len(sys.argv) > 1 else None
PROSE = """() => {
    const main = document.querySelector('main').cloneNode(true);
    main.querySelectorAll('pre, code, script, .katex, table.dataframe').forEach(node => node.remove());
    return main.textContent;
}"""
NOTEBOOK = "document.querySelector('.notebook-link a').href"
# The texts whose contrast with what lies behind them is under 4.5, as the WCAG measure it.
FAINT = """(within) => {
    const parts = (colour) => [...colour.match(/[\\d.]+/g).map(Number), 1];
    const behind = (node) => {
        if (!node) return [255, 255, 255];
        const own = parts(getComputedStyle(node).backgroundColor);
        return behind(node.parentElement).map((x, i) => own[3] * own[i] + (1 - own[3]) * x);
    };
    const light = (rgb) => [0.2126, 0.7152, 0.0722].reduce(
        (sum, w, i) => sum + w * (rgb[i] / 255) ** 2.2, 0.05);
    return [...document.querySelectorAll(`${within} *`)].filter((node) => {
        const speaks = [...node.childNodes].some((each) => each.nodeType == 3 && each.data.trim());
        if (!speaks || !node.checkVisibility()) return false;
        const [a, b] = [light(parts(getComputedStyle(node).color)), light(behind(node))];
        return Math.max(a / b, b / a) < 4.5;
    }).map((node) => `${node.tagName}.${node.className}: ${node.textContent.slice(0, 20)}`).slice(0, 3);
}"""
SEARCHES = {
    "Mercer": "kernels",
    "how to set k": "guide/index",
    "label new rows": "guide/index",
    "mark noise": "guide/index",
    "plot.contours": "guide/api",
    "setting k": "guide/questions",
    "choose k": "guide/questions",
    "new data": "guide/questions",
    "how many clusters should I use": "guide/questions",
    "missing values": "guide/",
    "SVC": "guide/api",
    "noise": "guide/",
    "n_clusters": "guide/",
    "min_cluster_size": "guide/api",
    "fit_predict": "guide/api",
    "is_unfamiliar": "guide/api",
    "cells.cluster": "guide/api",
    "drift": "guide/api",
}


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
    code = "\n".join(page.locator("main pre.python").all_text_contents())
    lint = [Path(sys.executable).with_name("ruff"), "check", "--isolated", "--select", "F821", "-"]
    if (said := subprocess.run(lint, input=code, text=True, capture_output=True)).returncode:
        yield f"its code does not run as shown: {said.stdout[:200]}"
    if name.startswith("guide/") and re.search(r"\bassert ", code):
        yield "a guide shows an assertion"
    sliders, frame = page.locator(".explorer input").all(), page.locator(".explorer img")
    if name in WITH_SLIDERS and not sliders:
        yield "no slider"
    for slider in sliders:
        before = frame.get_attribute("src")
        slider.press("ArrowLeft")
        value = slider.get_attribute("aria-valuetext")
        if frame.get_attribute("src") == before or f"= {value}" not in frame.get_attribute("alt"):
            yield "a slider does not show its picture, or say its value"
        slider.press("ArrowRight")
    for solution in page.locator("details:has(> summary:text-is('Solution'))").all()[-1:]:
        solution.locator("summary").press("Enter")
        if solution.get_attribute("open") is None:
            yield "a solution does not open from the keyboard"
    if "cells" not in page.request.get(page.evaluate(NOTEBOOK)).text()[:20]:
        yield "the link to its notebook is dead"
    if faint := page.evaluate(FAINT, "main"):
        yield f"text is faint: {faint}"
    for width in [1280, 390]:
        page.set_viewport_size({"width": width, "height": 900})
        if page.evaluate("document.documentElement.scrollWidth") > width:
            yield f"wider than a window of {width} pixels"
        page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)")
        if formulas := page.evaluate(CUT_OFF):
            yield f"formulas are cut off at {width} pixels: {formulas}"
        if SHOTS:
            page.screenshot(path=SHOTS / f"{name.replace('/', '-')}-{width}.png", full_page=True)
    page.set_viewport_size({"width": 1280, "height": 900})


def check_site(browser, faults):
    origin, page = serve(), browser.new_page()
    watch(page, origin, faults)
    ids, links = {}, set()
    for name in PAGES:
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
        if (
            url.endswith((".ipynb", ".csv", ".whl", ".gz"))
            and Path("_docs", url.removeprefix(origin)).is_file()
        ):
            continue
        if url.startswith(origin) and unquote(anchor) not in ids.get(url, ()):
            faults.append(f"{name}: dead link {href}")

    for words, name in SEARCHES.items():
        page.goto(f"{origin}notation.html")
        page.locator("#quarto-search button").click()
        page.locator(".aa-Input").fill(words)
        page.locator(".search-result-link").first.wait_for()
        found = page.eval_on_selector_all(".search-result-link", "all => all.map(a => a.href)")
        if (
            not any(name in href for href in found[:3])
            or (name.startswith("guide/") and "guide/" not in found[0])
            or "appendix/" in found[0]
        ):
            faults.append(f"a search for {words!r} finds {found[:5]}")

    page.goto(f"{origin}guide/api.html")
    entries = page.eval_on_selector_all("main h2, main h3", "all => all.map(h => h.innerText)")
    if hidden := set(entries) - set(page.locator("#TOC a:visible").all_inner_texts()):
        faults.append(f"the contents of the API page lack {hidden}")

    page.goto(f"{origin}kernels.html#the-gaussian-kernel")
    page.wait_for_timeout(1000)
    bar = page.locator("#quarto-header").bounding_box()
    if page.locator("#the-gaussian-kernel h2").bounding_box()["y"] < bar["y"] + bar["height"]:
        faults.append("a link lands with its heading under the top bar")
    page.set_viewport_size({"width": 390, "height": 900})
    image = page.locator("main figure img").nth(1)
    image.click()
    if image.bounding_box()["width"] < 600:
        faults.append("a figure does not enlarge on a tap")
    page.close()


@contextmanager
def jupyter_lab(code):
    """Run `make lab` as the README says, and give the address of a new notebook holding `code`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = free.getsockname()[1], secrets.token_hex()
    with TemporaryDirectory(dir="nbs", prefix="_") as folder, TemporaryDirectory() as settings:
        kernel = {
            "kernelspec": {"name": "python3", "display_name": "python3", "language": "python"}
        }
        cells = [nbformat.v4.new_code_cell(code)]
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(folder, "live.ipynb")
        )
        options = f"--no-browser --allow-root --ip=127.0.0.1 --port={port} --log-level=ERROR"
        options += " --LabApp.news_url=None --LabApp.extension_manager=readonly"
        options += " --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
        private = {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": settings}
        command = ["make", "--silent", "lab", f"OPTIONS={options}"]
        with subprocess.Popen(command, env=os.environ | private, start_new_session=True) as process:
            try:
                for _ in range(240):
                    with socket.socket() as client:
                        if client.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.5)
                yield (
                    f"http://127.0.0.1:{port}/",
                    f"doc/tree/{Path(folder).name}/live.ipynb?token={token}",
                )
            finally:
                os.killpg(process.pid, signal.SIGTERM)


def check_live_explorer(browser):
    readme = Path("README.md").read_text(encoding="utf-8")
    (code,) = (
        block for block in re.findall(r"(?s)```python\n(.*?)```", readme) if "explore" in block
    )
    with jupyter_lab(code) as (url, path):
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.goto(url + path, timeout=120_000)
        page.get_by_text("(ipykernel) | Idle").wait_for(timeout=120_000)
        page.wait_for_timeout(2000)  # the status shows before the notebook has its kernel
        page.locator(".jp-Cell .cm-content").first.press("Control+Enter")
        picture = page.locator("img.widget-image").first
        line, menu = page.locator(".widget-html code"), page.get_by_label("jump to")
        expect(line).to_contain_text("SVC().fit(flowers", timeout=120_000)

        def open_tab(name):
            page.locator(".svc-nb-explorer .lm-TabBar-tab").get_by_text(name).click()

        def rests_at(words):
            expect(line).to_contain_text(words, timeout=60_000)
            page.wait_for_timeout(2000)  # a slider that snaps to its steps would now undo the jump
            expect(line).to_contain_text(words)

        def in_view(*parts):
            page.locator(".svc-nb-explorer").evaluate("widget => widget.scrollIntoView()")
            for part in [picture, *parts]:
                expect(part).to_be_in_viewport(ratio=0.99)

        open_tab("Spheres")
        for entry in menu.locator("option").all_inner_texts()[1:4]:
            menu.select_option(label=entry)
            rests_at("n_clusters={},".format(re.search(r"\d+", entry)[0]))
        for handle, name in [(1, "gamma"), (2, "nu")]:
            before = line.inner_text()
            page.locator(".noUi-handle").nth(handle).press("ArrowLeft")
            expect(line).not_to_have_text(before, use_inner_text=True, timeout=30_000)
            expect(line).to_contain_text(f"{name}=")
        menu.select_option(index=0)
        rests_at("SVC().fit")

        open_tab("Clusters")
        clusters = page.locator(".svc-nb-list select")
        clusters.select_option(index=0)
        page.get_by_role("button", name="merge", exact=True).click()
        in_view(clusters, page.get_by_text("Pick two clusters"))
        page.get_by_role("button", name="split", exact=True).click()
        expect(line).to_contain_text(".split(0)", timeout=30_000)
        page.locator(".noUi-handle").nth(0).press("ArrowLeft")
        expect(line).to_contain_text(".cut(3)", timeout=30_000)

        open_tab("Questions")
        rows = page.locator(".svc-nb-rows table:visible")
        expect(rows).to_contain_text("petal", timeout=30_000)
        for button in ["Same", "Different", "Skip"]:
            shown, source = rows.inner_text(), picture.get_attribute("src")
            in_view(rows)
            page.get_by_role("button", name=button, exact=True).dblclick(delay=100)
            expect(rows).not_to_have_text(shown, use_inner_text=True, timeout=30_000)
            expect(picture).not_to_have_attribute("src", source)
        page.get_by_role("button", name="Undo", exact=True).click()
        expect(rows).to_have_text(shown, use_inner_text=True, timeout=30_000)
        assert line.inner_text().count(".guided(") == 2, "a double click answered twice"
        if SHOTS:
            page.screenshot(path=SHOTS / "live.png")
        page.goto(f"{url}doc/tree/03_sphere_dual.ipynb")
        page.locator(".jp-RenderedImage img").first.wait_for(timeout=60_000)
        if SHOTS:
            page.screenshot(path=SHOTS / "chapter.png")
        page.close()


def check_dark(browser, faults):
    """A dark scheme gets light text on a dark page, and figures on white."""
    page = browser.new_page(color_scheme="dark")
    watch(page, origin := serve(), faults)
    page.goto(f"{origin}guide/index.html")
    page.wait_for_timeout(500)

    def brightness(selector, what):
        colour = page.locator(selector).first.evaluate(f"node => getComputedStyle(node).{what}")
        return sum(map(float, re.findall(r"[\d.]+", colour)[:3])) / 765

    dark, light = [("body", "backgroundColor")], [("main p", "color"), ("main td", "color")]
    light += [("main figure img", "backgroundColor"), ("main pre.python code", "color")]
    light += [("main .cell-output pre code", "color")]
    if (
        max(brightness(*each) for each in dark) > 0.2
        or min(brightness(*each) for each in light) < 0.6
    ):
        faults.append("the dark scheme is not followed")
    if SHOTS:
        page.screenshot(path=SHOTS / "dark.png", full_page=True)
    for name in PAGES:
        page.goto(f"{origin}{name}.html")
        page.wait_for_function(
            "getComputedStyle(document.body).backgroundColor != 'rgb(255, 255, 255)'"
        )
        if faint := page.evaluate(FAINT, "main"):
            faults.append(f"{name}: in the dark scheme, text is faint: {faint}")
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
        command += ["--show", "note"]
        subprocess.run(command, check=True, capture_output=True)
        page = browser.new_page(viewport={"width": 390, "height": 900})
        watch(page, report.as_uri(), faults)
        page.goto(report.as_uri())
        expect(page.locator("body")).to_contain_text(f"note: {markup}")
        expect(page.locator("script, b")).to_have_count(0)
        assert page.evaluate("[...document.images].filter(img => img.naturalWidth).length") == 1
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.add_style_tag(
            content="body, td, th, h1, h2, p { color: #eee; } body, tr { background: #111; }"
        )
        assert not page.evaluate(FAINT, "body"), "a notebook's dark theme hides the report"
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 658, "height": 900})  # A4, within its margins
        assert page.evaluate("document.documentElement.scrollWidth") <= 658
        page.close()


with sync_playwright() as playwright:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")  # else Playwright's own
    browser, faults = playwright.chromium.launch(executable_path=chromium), []
    check_site(browser, faults)
    check_dark(browser, faults)
    check_live_explorer(browser)
    check_report(browser, faults)
if faults:
    sys.exit("\n".join(faults))
print(f"{len(PAGES)} pages, the search, the live explorer and the report work.")
