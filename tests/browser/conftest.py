"""A static host with the site in a sub-folder, and Chromium to play it in."""

import functools
import http.server
import json
import shutil
import threading
import time

import pytest
from playwright.sync_api import sync_playwright

FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"]


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        """Redirects a page to its folder, as several static hosts do."""
        if not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        self.end_headers()

    def do_POST(self):
        self.server.reports.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Tab:
    def __init__(self, page, site):
        self.page, self.site, self.views, self.errors = page, site, [], []
        self.devtools = page.context.new_cdp_session(page)
        page.on("console", self._read)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _read(self, message):
        if message.text.startswith("# "):
            self.views.append("/".join(message.text.strip().splitlines()))
        elif message.type == "error":
            self.errors.append(message.text)

    def open(self, query=""):
        self.views.clear()
        self.page.goto(f"{self.site}?console&{query}")
        return self.until("origin=")

    def until(self, wanted):
        deadline = time.monotonic() + 90
        while not (self.views and wanted in self.views[-1]):
            assert time.monotonic() < deadline, f"wanted {wanted}, last saw {self.views[-1:]} {self.errors}"
            self.page.wait_for_timeout(20)
        return self

    def field(self, name):
        return self.views[-1].split(f"{name}=")[1].split("/")[0].split()[0]

    def point(self, x, y):
        left, top = map(float, self.field("origin").split(","))
        cell = float(self.field("cell"))
        return left + (x + 0.5) * cell, top + (y + 0.5) * cell

    def mouse(self, x, y, events="Ll"):
        """Capitals press and small letters release."""
        self.page.mouse.move(*self.point(x, y))
        for event in events:
            act = self.page.mouse.down if event.isupper() else self.page.mouse.up
            act(button={"l": "left", "m": "middle", "r": "right"}[event.lower()])
        return self

    def touch(self, phase, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})
        return self

    def drop(self, name, text):
        script = """([name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            dispatchEvent(new DragEvent('drop', {dataTransfer}));
        }"""
        self.page.evaluate(script, [name, text])
        return self

    def speech(self):
        """The live region, as Chromium's accessibility tree has it."""
        nodes = {node["nodeId"]: node for node in self.devtools.send("Accessibility.getFullAXTree")["nodes"]}

        def text(node):
            if node.get("role", {}).get("value") == "StaticText":
                return node["name"]["value"]
            return "".join(text(nodes[child]) for child in node.get("childIds", []) if child in nodes)

        regions = [node for node in nodes.values() if node.get("role", {}).get("value") == "status"]
        # A page that is loading again has none yet.
        if not regions:
            return ""
        [live] = regions
        assert any(it["name"] == "live" and it["value"]["value"] == "polite" for it in live["properties"])
        return text(live)

    def hear(self, keys, wanted):
        for key in keys.split():
            self.page.keyboard.press(key)
        deadline = time.monotonic() + 90
        while wanted not in self.speech():
            assert time.monotonic() < deadline, f"wanted {wanted}, last heard {self.speech()} {self.errors}"
            self.page.wait_for_timeout(50)
        return self

    def choose(self, wanted):
        """Tabs to the control whose words begin so, and presses it."""
        for _ in range(40):
            if (before := self.speech()).startswith(wanted):
                self.page.keyboard.press("Enter")
                return self
            self.page.keyboard.press("Tab")
            deadline = time.monotonic() + 90
            while self.speech() == before:
                assert time.monotonic() < deadline, f"Tab did not leave {before}"
                self.page.wait_for_timeout(20)
        raise AssertionError(f"no control is called {wanted}")

    def stored(self, key):
        return self.page.wait_for_function("key => localStorage.getItem(`surefoot/${key}`)", arg=key).json_value()

    def failure(self):
        self.page.get_by_role("button", name="Try again").wait_for()
        self.errors.clear()
        return self.page.get_by_role("alert").inner_text()


@pytest.fixture
def dist(tmp_path):
    return shutil.copytree("dist", tmp_path / "games/surefoot")


@pytest.fixture
def host(tmp_path, dist):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as server:
        server.reports = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def tab(request, playwright, host):
    """On a phone where the test gives it a pixel ratio. Any console error fails the test."""
    ratio = getattr(request, "param", None)
    flags = [*FLAGS, f"--force-device-scale-factor={ratio or 1}"]
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "device_scale_factor": ratio}
    context = browser.new_context(**(phone if ratio else {"viewport": {"width": 800, "height": 600}}))
    tab = Tab(context.new_page(), f"http://127.0.0.1:{host.server_port}/games/surefoot/")
    yield tab
    browser.close()
    assert tab.errors == []
