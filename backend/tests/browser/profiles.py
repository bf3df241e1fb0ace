"""Browser profiles that are wiped and used again, since opening one takes as long as most tests."""

import json
from urllib.parse import urljoin
from uuid import uuid4

# What these do to a profile would outlast a wipe, so the profile is closed instead.
LASTING = {
    "context": "add_init_script close new_cdp_session on once set_offline",
    "page": "add_init_script close on once",
    "clock": "fast_forward install pause_at resume run_for set_fixed_time set_system_time",
    "keyboard": "down",
    "mouse": "down",
}
# Once for each visitor and origin, before the page's own scripts.
FILL_STORAGE = """(visitor, home, items) => {
    if (location.protocol !== "http:" || sessionStorage.visitor === visitor) return;
    sessionStorage.clear();
    sessionStorage.visitor = visitor;
    localStorage.clear();
    if (origin === home) Object.assign(localStorage, items);
}"""


class Profile:
    """A context with one tab. Only its HTTP cache passes from one visitor to the next."""

    def __init__(self, browser, options):
        self.options, self.errors, self.is_spent = options, [], False
        self.context = browser.new_context(**options)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note_breach)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self.is_pressed = False
        for kind, names in LASTING.items():
            owner = getattr(self, kind, None) or getattr(self.page, kind)
            for name in names.split():
                setattr(owner, name, self._spending(getattr(owner, name)))

    def _spending(self, method):
        def call(*arguments, **options):
            self.is_spent = True
            return method(*arguments, **options)

        return call

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def prepare(
        self, home, items, viewport, color_scheme="light", reduced_motion="reduce", permissions=()
    ):
        """Makes it a visitor's own, with `items` in the storage of their `home`."""
        self.errors, self._origin = [], urljoin(home, "/").rstrip("/")
        arguments = json.dumps([str(uuid4()), self._origin, items])
        script = f"({FILL_STORAGE})(...{arguments})"
        self._filling = type(self.page).add_init_script(self.page, script)
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        if permissions:
            self.context.grant_permissions(permissions)

    def wipe(self):
        self.page.goto("about:blank")
        self.page.evaluate("window.name = ''")
        self.page.emulate_media(media="null", forced_colors="null", contrast="null")
        wish = {"origin": self._origin, "storageTypes": "local_storage"}
        self.devtools.send("Storage.clearDataForOrigin", wish)
        self.page.unroute_all(behavior="ignoreErrors")
        self.context.unroute_all(behavior="ignoreErrors")
        self._filling.close()
        self.context.clear_cookies()
        self.context.clear_permissions()
        self.devtools.send("Page.resetNavigationHistory")

    def close(self):
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.close()


class Profiles:
    def __init__(self, browser):
        self._browser, self._idle = browser, []

    def open(self, **options):
        """A new profile with these of `new_context`'s options, which cannot be changed later."""
        return Profile(self._browser, options)

    def take(self, **options):
        for profile in self._idle:
            if profile.options == options:
                self._idle.remove(profile)
                return profile
        return self.open(**options)

    def give_back(self, profile):
        if profile.is_spent or profile.is_pressed or len(profile.context.pages) > 1:
            profile.close()
        else:
            profile.wipe()
            self._idle.append(profile)
