"""Open every page of the built site in Firefox, at the width of a phone."""

import os
import shutil
import sys

from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from served_site import BAD_IMAGES, CUT_OFF, PAGES, WITH_SLIDERS, serve

WIDTH = 390


def check_page(browser, name):
    def ask(function):
        return browser.execute_script(f"return ({function})()")

    def find(selector):
        return browser.find_elements(By.CSS_SELECTOR, selector)

    assert ask("() => innerWidth") == WIDTH
    ask("() => document.querySelectorAll('details').forEach(box => box.open = true)")
    if find(".katex-error, .math:not(:has(.katex))"):
        yield "a formula did not render"
    if formulas := ask(CUT_OFF):
        yield f"formulas are cut off: {formulas}"
    if images := ask(BAD_IMAGES):
        yield f"an image is missing: {images}"
    if ask("() => document.documentElement.scrollWidth") > WIDTH:
        yield "wider than the window"
    if name in WITH_SLIDERS:
        frame = find(".explorer img")[0]
        before = frame.get_attribute("src")
        find(".explorer input")[0].send_keys(Keys.ARROW_LEFT)
        if frame.get_attribute("src") == before:
            yield "a slider does not show its picture"


options = webdriver.FirefoxOptions()
options.binary_location = (
    os.environ.get("FIREFOX")
    or shutil.which("firefox-esr")
    or shutil.which("firefox")
    or sys.exit("Install Firefox, or set FIREFOX to its path.")
)
options.add_argument("--headless")
options.enable_bidi = True  # a window cannot be as narrow as a phone, but a viewport can
origin, faults = serve(), []
with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as browser:
    browser.browsing_context.set_viewport(
        context=browser.current_window_handle, viewport={"width": WIDTH, "height": 900}
    )
    for name in PAGES:
        browser.get(f"{origin}{name}.html")
        faults += [f"{name}: {fault}" for fault in check_page(browser, name)]
if faults:
    sys.exit("\n".join(faults))
print(f"{len(PAGES)} pages work in Firefox.")
