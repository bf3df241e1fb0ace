"""axe-core's check of a page."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

_RUN = 'axe.run({ resultTypes: ["violations"] }).then(({ violations }) => ({ violations }))'


def violations(page):
    """A report, or nothing if there are none. A page loads axe once, which takes a while."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = AxeResults(page.evaluate(_RUN))
    return found.generate_report() if found.violations_count else ""
