"""The site in Firefox, and in WebKit, which is Safari's engine. Both are played with a real pointer, under Xvfb."""

import json
from pathlib import Path

import pytest
from x_display import Display, Game, wait_for

# Tells the test's host what the page logs and says, where the page is, and when a worker answers.
REPORTER = """<script>
let sent = Promise.resolve();
const report = (kind, value) => {
  sent = sent.then(() => fetch("/report", {method: "POST", body: JSON.stringify([kind, value])}));
};
console.log = text => report("view", text.trim().split("\\n").join("/"));
addEventListener("error", event => report("error", event.message));
addEventListener("unhandledrejection", event => report("error", String(event.reason)));
addEventListener("mousemove", event => report("pointer", [event.clientX, event.clientY]), {once: true});
addEventListener("load", () => {
  const speech = document.querySelector("#speech");
  new MutationObserver(() => report("speech", speech.textContent)).observe(speech, {childList: true});
});
Worker = class extends Worker {
  constructor(...all) { super(...all); this.addEventListener("message", ({data}) => report("worker", data)); }
};
</script>"""

FIREFOX_PREFERENCES = {
    "webgl.force-enabled": True,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "termsofuse.bypassNotification": True,
    "toolkit.telemetry.reportingpolicy.firstRun": False,
    "dom.storageManager.prompt.testing": True,
    "dom.storageManager.prompt.testing.allow": True,
    # These keep it from calling home: no name resolves, and the test's host needs none.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
}


def firefox(home):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    return ["firefox-esr", "--no-remote", "--profile", home, "--width", "1000", "--height", "800"]


def webkit(_):
    return [next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), "--geometry=1000x800"]


class Page(Game):
    def __init__(self, display, reports):
        self.display, self.reports = display, reports

    def all(self, kind):
        return [value for reported, value in self.reports if reported == kind]

    @property
    def view(self):
        return "".join(self.all("view")[-1:])

    def reported(self, kind, wanted):
        wait_for(lambda: any(wanted in str(it) for it in self.all(kind)), lambda: f"wanted {wanted}: {self.reports}")
        return self

    def find_corner(self):
        self.display.xdotool("mousemove 300 400")
        [(x, y)] = self.reported("pointer", "").all("pointer")
        self.corner = (300 - x, 400 - y)
        return self


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_game_is_won_past_a_chord_a_reload_and_a_hint_from_the_worker(browser, dist, host, tmp_path):
    index, home = dist / "index.html", tmp_path / "home"
    index.write_text(index.read_text().replace("<style>", REPORTER + "<style>"))
    home.mkdir()
    address = f"http://127.0.0.1:{host.server_port}/games/surefoot/?console&board=..../.*../...*"
    with Display() as display:
        display.start(["openbox"])
        display.xdotool("mousemove 1279 899")
        display.start([*browser(home), address], HOME=str(home))
        page = Page(display, host.reports).until("# ready").find_corner()
        page.mouse(0, 0).mouse(1, 1, "R").mouse(0, 0, "Ll").mouse(0, 1, "Llr").until("/11../1F../11..")
        page.key("p").until("# paused")
        assert page.all("error") == []

        host.reports.clear()
        page.key("F5").until("# paused").mouse(0, 0).key("p").until("# playing").until("/11../1F../11..")
        page.key("h").reported("worker", "done").reported("speech", "safe")
        page.mouse(1, 0, "Mm").mouse(3, 0).mouse(2, 2).until("# won")
        assert page.all("error") == []
