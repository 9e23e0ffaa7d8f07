"""What a visitor does and sees, over WebDriver."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

PHONE = (500, 844)  # desktop browsers allow no narrower window
PROJECTOR, LAPTOP = (1024, 768), (1366, 768)
WATCH_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


class Visitor:
    def __init__(self, driver, site, screenshots):
        self.driver, self.site, self.screenshots = driver, site, screenshots
        self.until = WebDriverWait(driver, 30, 0.1, [StaleElementReferenceException]).until

    def open(self, path, size=LAPTOP):
        self.driver.get("about:blank")
        self.driver.set_window_size(*size)
        inner = self.run("return [innerWidth, innerHeight]")
        self.driver.set_window_size(
            *(2 * want - got for want, got in zip(size, inner, strict=True))
        )
        self.driver.get(self.site + path)
        self._wait_for_scripts()

    def reload(self):
        self.driver.refresh()
        self._wait_for_scripts()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if self._has_a_box(each)), None)

        return self.until(shown, f"{selector} is not shown")

    def click(self, selector):
        element = self.find(selector)
        self.run("arguments[0].scrollIntoView({block: 'nearest'})", element)
        ActionChains(self.driver, duration=0).click(element).perform()

    def choose(self, selector, text):
        Select(self.find(selector)).select_by_visible_text(text)

    def press(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def sees(self, selector, words):
        def text():
            return " ".join(self.run("return arguments[0].innerText", self.find(selector)).split())

        self.until(lambda _: words in text(), f"{selector} does not say {words}")

    def box(self, selector):
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def looks(self, name, at=None):
        """Saves a screenshot, of a page that has thrown nothing and fits its window."""
        if at:
            self.run("arguments[0].scrollIntoView()", self.find(at))
        moving = "return document.getAnimations().some((each) => each.playState === 'running')"
        self.until(lambda _: not self.run(moving), "the page never comes to rest")
        painted = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        self.driver.execute_async_script(painted)
        self.driver.save_screenshot(f"{self.screenshots}-{name}.png")
        assert self.run("return errors") == []
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")

    def _wait_for_scripts(self):
        """WebKit's driver returns before a page's modules have run."""
        self.until(lambda _: self.run("return document.readyState") == "complete")
        self.run(WATCH_ERRORS)

    def _has_a_box(self, element):
        return self.run("return arguments[0].getClientRects().length > 0", element)
