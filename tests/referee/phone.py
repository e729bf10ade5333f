"""A phone-sized Chromium, and what a player does with it."""

import re
import secrets

from playwright.sync_api import expect

SCREEN = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "reduced_motion": "reduce"}
_IMPORTS = """
  const folder = document.querySelector("script[src*='referee.js']").src;
  const { ask } = await import(new URL("connection.js", folder));
  const { main, open } = await import(new URL("page.js", folder));
"""
_START = """async ([rules, fields]) => { IMPORTS
  await open((await ask(`/new/${rules}`, new URLSearchParams(fields))).path, true);
}""".replace("IMPORTS", _IMPORTS)
_SEND = """async (moves) => { IMPORTS
  const path = main().dataset.live;
  for (const move of moves) {
    const version = await (await ask(`${path}/version`)).data.text();
    const reply = await ask(path, new URLSearchParams([["version", version], ...move]));
    if (reply.status !== 200) return `${move}: ${reply.status}`;
  }
  await open(path);
}""".replace("IMPORTS", _IMPORTS)


class Phone:
    def __init__(self, context, address, screenshot):
        self.page, self._screenshot, self.taps, self.errors = context.new_page(), screenshot, 0, []
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on(
            "console", lambda m: "Security Policy" in m.text and self.errors.append(m.text)
        )
        self.open(address)

    def open(self, address):
        self.page.goto(address)
        self._until("body.ready" if "/referee/" in address else "main")

    def reload(self):
        self.page.reload()
        self._until("body.ready" if "/referee/" in self.page.url else "main")

    def keep_for_offline(self):
        self.page.evaluate(
            """async () => {
              while (!navigator.serviceWorker.controller)
                await new Promise((on) => setTimeout(on, 50));
            }"""
        )

    def settle(self):
        # A page of the site has started once its script has run.
        self._until("body.started, body:not(.busy, :has(#unsent))")

    def _until(self, selector):
        """Playwright's own wait tries ever more seldom, which adds up over many taps."""
        self.page.wait_for_function("(wanted) => document.querySelector(wanted)", arg=selector)

    def tap(self, name, role="button"):
        self.page.bring_to_front()
        self.page.get_by_role(role, name=name).first.click()
        self.taps += 1
        self.settle()

    def find(self, name):
        self.page.get_by_role("searchbox").fill(name[:12])
        self.page.locator(".choices").get_by_role("button", name=name).first.click()
        self.settle()

    def send(self, *moves):
        """Makes these moves by requests alone, on the page that is open, and shows the outcome."""
        refusal = self.page.evaluate(_SEND, [list(map(list, each.items())) for each in moves])
        assert not refusal

    def photograph(self, path):
        self.page.locator(".picker input[type=file]:not([capture])").set_input_files(path)
        self.settle()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text, timeout=20_000)

    def look(self, name):
        """Every screen fits the phone's width, and names all its controls."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert not re.search(
            r"- (button|link|textbox|searchbox|combobox|checkbox|radio|img)(:|$)",
            self.page.locator("body").aria_snapshot(),
            re.M,
        )
        assert not self.errors
        self._screenshot(self.page, name)

    def start_rehash(self, *players, choose=()):
        self.tap("Games", "link")
        self.tap("Hollywood Rehash", "link")
        for number, name in enumerate(players, 1):
            self.page.get_by_label(f"Player {number}").fill(name)
        for label in choose:
            self.page.get_by_label(label).check()
        self.look("rehash-new")
        self.tap("Start")


def start_clues(phone):
    """By requests alone, up to Red's first turn."""
    teams = [("team", "Red"), ("members", "Captain, Mate"), ("team", "Blue"), ("members", "")]
    phone.page.evaluate(_START, ["reel-clues", [("nonce", secrets.token_hex(6)), *teams]])
    phone.send({"do": "roll", "value": 6}, {"do": "roll", "value": 1})


def start_clues_by_taps(phone):
    phone.tap("Games", "link")
    phone.tap("Reel Clues", "link")
    phone.page.get_by_label("Red Members").fill("Captain, Mate")
    phone.look("clues-new")
    phone.tap("Start")
    phone.look("clues-roll-off")
    phone.tap("Rolled 6")
    phone.tap("Rolled 1")
