"""Using the editor as a designer does, with a pointer and a keyboard."""

from pathlib import Path

from playwright.sync_api import expect

WAIT = {"timeout": 30_000}


def drop_files(page, *files, at=(600, 300)):
    """As from the computer's file manager."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(Path(f).absolute()) for f in files], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send(
            "Input.dispatchDragEvent", {"type": step, "x": at[0], "y": at[1], "data": data}
        )


class Editor:
    def __init__(self, page, width=63):
        self.page, self.width, self.inspector = page, width, page.locator("#inspector")
        expect(page.locator("#card")).to_be_visible(**WAIT)

    def settle(self):
        expect(self.page.locator("#saved")).not_to_have_text("Working…", **WAIT)

    def point(self, x, y):
        """On the screen, from millimetres on the card."""
        card = self.page.locator("#card").bounding_box()
        scale = card["width"] / self.width
        return card["x"] + x * scale, card["y"] + y * scale

    def drag(self, start, end, held=lambda: None):
        """Each is a place on the card, or something on the page."""

        def on_screen(where):
            if isinstance(where, tuple):
                return self.point(*where)
            where.scroll_into_view_if_needed()
            box = where.bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

        self.page.mouse.move(*on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*on_screen(end), steps=4)
        held()
        self.page.mouse.up()
        self.settle()

    def click(self, x, y):
        self.page.mouse.click(*self.point(x, y))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def button(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()
        self.settle()

    def column(self, name):
        return self.page.locator(f"#columns [data-column='{name}']")

    def handle(self, name):
        return self.page.locator(f"[data-handle='{name}']")

    def layer(self, name):
        return self.page.locator(".layer", has_text=name).first

    def type(self, label, text):
        self.inspector.get_by_label(label, exact=True).click(click_count=3)
        self.page.keyboard.type(text)
        self.press("Enter")

    def color(self, label, choice):
        group = self.inspector.get_by_role("group", name=label, exact=True).first
        group.get_by_role("button").first.click()
        self.button(choice, group)
