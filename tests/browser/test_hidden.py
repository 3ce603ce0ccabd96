"""Playwright keeps every page visible, so these tabs are driven through DevTools alone."""

import itertools
import json
import subprocess
import time

import pytest
import websocket
from conftest import FLAGS


class Browser:
    def __init__(self, address):
        self.socket = websocket.create_connection(address, timeout=90, suppress_origin=True)
        self.numbers, self.views = itertools.count(1), {}

    def receive(self):
        message = json.loads(self.socket.recv())
        if message.get("method") == "Runtime.consoleAPICalled":
            text = str(message["params"]["args"][0].get("value"))
            if text.startswith("# "):
                self.views[message["sessionId"]] = "/".join(text.splitlines())
        return message

    def send(self, method, session=None, **params):
        call = {"id": next(self.numbers), "method": method, "params": params}
        self.socket.send(json.dumps(call | ({"sessionId": session} if session else {})))
        return next(message for message in iter(self.receive, None) if message.get("id") == call["id"])["result"]


class Tab:
    """It opens in front of the others."""

    def __init__(self, browser, address):
        self.browser, self.target = browser, browser.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = browser.send("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        self.send("Runtime.enable")
        self.send("Page.navigate", url=address)

    def send(self, method, **params):
        return self.browser.send(method, self.session, **params)

    def is_hidden(self):
        return self.send("Runtime.evaluate", expression="document.hidden")["result"]["value"]

    def until(self, wanted):
        """The fields of the first console view that has `wanted`."""
        while wanted not in self.browser.views.get(self.session, ""):
            self.browser.receive()
        return dict(field.split("=") for field in self.browser.views[self.session].split("/")[0].split()[2:])

    def click(self, x, y, button="left"):
        view = self.until("origin=")
        (left, top), cell = map(float, view["origin"].split(",")), float(view["cell"])
        place = {"x": left + (x + 0.5) * cell, "y": top + (y + 0.5) * cell}
        for phase in ["mouseMoved", "mousePressed", "mouseReleased"]:
            self.send(
                "Input.dispatchMouseEvent", type=phase, button="none" if phase == "mouseMoved" else button, **place
            )

    def press(self, letter):
        for phase in ["keyDown", "keyUp"]:
            self.send("Input.dispatchKeyEvent", type=phase, key=letter, code=f"Key{letter.upper()}")


@pytest.fixture
def browser(tmp_path):
    flags = [*FLAGS, "--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={tmp_path}/profile"]
    with subprocess.Popen(["chromium", *flags, "about:blank"], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Browser(next(line.split()[-1] for line in process.stderr if line.startswith("DevTools listening")))
        finally:
            process.terminate()


@pytest.fixture
def game(host):
    return f"http://127.0.0.1:{host.server_port}/games/surefoot/?console&board=*../.*."


def test_a_hidden_tab_pauses_as_of_leaving(browser, game):
    tab = Tab(browser, game)
    tab.until("# ready")
    began = time.monotonic()
    tab.click(2, 0)
    tab.until("# playing")
    Tab(browser, "about:blank")
    at_leaving = int(tab.until("# paused")["time_ms"])
    assert tab.is_hidden() and at_leaving <= (time.monotonic() - began) * 1000
    time.sleep(3)
    came_back = time.monotonic()
    tab.send("Page.bringToFront")
    tab.press("p")
    assert 0 <= int(tab.until("# playing")["time_ms"]) - at_leaving <= (time.monotonic() - came_back) * 1000


def test_a_hidden_tab_has_saved_its_last_move_and_its_time(browser, game):
    tab = Tab(browser, game)
    tab.click(2, 0)
    tab.click(0, 0, "right")
    tab.until("/F.1/")
    Tab(browser, "about:blank")
    at_leaving = tab.until("# paused")["time_ms"]
    assert tab.is_hidden()
    time.sleep(2)
    browser.send("Target.closeTarget", targetId=tab.target)
    again = Tab(browser, game)
    assert again.until("# paused")["time_ms"] == at_leaving
    again.press("p")
    again.until("/F.1/")
