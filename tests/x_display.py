"""An X display without a screen, and programs that are played on it with xdotool."""

import contextlib
import os
import signal
import subprocess
import threading
import time

PATIENCE = 180


def wait_for(find, describe):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return found


class Display(contextlib.ExitStack):
    """Ends every program that was started on it."""

    def __init__(self):
        super().__init__()
        self.environment = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"])
        self.environment["DISPLAY"] = f":{server.stdout.readline().strip()}"

    def start(self, command, **environment):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        process = subprocess.Popen(command, env=self.environment | environment, start_new_session=True, **output)
        self.callback(kill, process)
        return process

    def xdotool(self, words):
        done = subprocess.run(
            ["xdotool", *words.split()], check=False, env=self.environment, capture_output=True, text=True
        )
        return done.stdout.strip()


def kill(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Game:
    """Follows the console view of a game, and clicks its cells. `corner` is where its picture begins on the display."""

    def __init__(self, display):
        self.display, self.view, self.corner = display, "", (0, 0)

    def follow(self, output):
        def read():
            block = []
            for line in output:
                if line.strip():
                    block.append(line.strip())
                else:
                    self.view, block = "/".join(block), []

        threading.Thread(target=read, daemon=True).start()
        return self

    def until(self, wanted):
        wait_for(lambda: wanted in self.view, lambda: f"wanted {wanted}, last saw {self.view}")
        return self

    def mouse(self, x, y, events="Ll"):
        """Capitals press and small letters release."""
        fields = dict(word.split("=") for word in self.view.split("/")[0].split() if "=" in word)
        origin, cell = map(float, fields["origin"].split(",")), float(fields["cell"])
        at = [round(corner + start + (index + 0.5) * cell) for corner, start, index in zip(self.corner, origin, (x, y))]
        buttons = (f"mouse{'down' if it.isupper() else 'up'} {'lmr'.index(it.lower()) + 1}" for it in events)
        self.display.xdotool(f"mousemove {at[0]} {at[1]} {' '.join(buttons)}")
        return self

    def key(self, name):
        self.display.xdotool(f"key {name}")
        return self
