"""The Windows archive, played under Wine. `scripts/test-windows` builds it and runs this."""

import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from x_display import Display, Game, kill, wait_for

FIELD = "..../.*../...*"
TOOLS = "x86_64-w64-mingw32"


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    zipfile.ZipFile(os.environ["SUREFOOT_ARCHIVE"]).extractall(folder)
    [program] = folder.rglob("*.exe")
    return program


@pytest.fixture(scope="session")
def wine(program, tmp_path_factory):
    """A display with a window manager, and an empty Windows."""
    prefix = tmp_path_factory.mktemp("prefix")
    with Display() as display:
        display.environment |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        # Wine cannot compile the shaders for DirectX.
        display.environment |= {"LC_ALL": "C.UTF-8", "WGPU_BACKEND": "vulkan"}
        display.start(["openbox"])
        subprocess.run(["wineboot", "--init"], env=display.environment, check=True)
        # Xvfb names no refresh rate, which Windows always does. Without these two, Wine makes one up.
        for extension in ["UseXRandR", "UseXVidMode"]:
            command = ["wine", "reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", extension, "/d", "N", "/f"]
            subprocess.run(command, env=display.environment, check=True)
        subprocess.run(["wineserver", "--kill"], check=False, env=display.environment)
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            source = Path(__file__).with_name("bcryptprimitives.c")
            subprocess.run([f"{TOOLS}-gcc", "-shared", "-o", library, source, "-ladvapi32"], check=True)
        yield display
        subprocess.run(["wineserver", "--kill"], check=False, env=display.environment)


class Windows:
    def __init__(self, display, program, home):
        self.display, self.program, self.home = display, program, {"SUREFOOT_HOME": f"Z:{home}"}
        self.running = []

    def run(self, *arguments, given=None):
        environment = self.display.environment | self.home
        return subprocess.run(
            ["wine", self.program, *arguments],
            check=False,
            env=environment,
            input=given,
            capture_output=True,
            text=True,
        )

    def windows(self):
        return set(self.display.xdotool("search --onlyvisible --name ^Surefoot$").split())

    def open(self, *arguments):
        before = self.windows()
        self.running.append(self.display.start(["wine", self.program, "--console", *arguments], **self.home))
        game = Game(self.display).follow(self.running[-1].stdout).until("origin=")
        [game.window] = wait_for(lambda: self.windows() - before, lambda: "no window")
        return self.bring_forward(game)

    def bring_forward(self, game):
        self.display.xdotool(f"windowactivate --sync {game.window} mousemove --window {game.window} 0 0")
        game.corner = [int(it) for it in re.findall(r"\d+", self.display.xdotool("getmouselocation"))[:2]]
        return game

    def kill_all(self):
        for process in self.running:
            kill(process)
        subprocess.run(["wineserver", "--kill"], check=False, env=self.display.environment)
        wait_for(lambda: not self.windows(), lambda: "a window is left")


@pytest.fixture
def windows(wine, program, tmp_path):
    windows = Windows(wine, program, tmp_path)
    yield windows
    windows.kill_all()


def test_the_program_has_an_icon_opens_no_console_and_needs_only_windows(program):
    about = subprocess.run([f"{TOOLS}-objdump", "-p", program], capture_output=True, text=True, check=True).stdout
    assert "(Windows GUI)" in about
    assert not re.findall(r"DLL Name: (?:lib|vcruntime|msvcp)", about, re.IGNORECASE)
    assert Path("assets/desktop/surefoot.ico").read_bytes()[-200:] in program.read_bytes()


def test_the_commands_read_write_and_give_their_status(windows):
    for line in Path("tests/stored/seeds.txt").read_text().splitlines()[2:]:
        options, board = line.split(" => ")
        assert "/".join(windows.run("generate", *options.split()).stdout.split()).endswith(board)
    assert json.loads(windows.run("solve", "--json", given="3x1/1\r\n1..\r\n").stdout)["safe"] == [[2, 0]]
    refusal = windows.run("check", "absent.ron")
    assert (refusal.returncode, "absent.ron" in refusal.stderr + refusal.stdout) == (1, True)
    assert windows.run("--absent").returncode == 2


def test_a_game_is_killed_resumed_and_won(windows, tmp_path):
    windows.open("--board", FIELD).mouse(0, 0).mouse(1, 1, "R").mouse(0, 0, "Ll").mouse(0, 1, "Llr").until(
        "/11../1F../11.."
    ).key("p").until("# paused")
    wait_for(lambda: any("paused" in it.read_text().lower() for it in tmp_path.rglob("*.log")), lambda: "no save")
    windows.kill_all()
    game = windows.open().until("# paused").key("p").until("/11../1F../11..")
    game.mouse(1, 0, "Mm").mouse(3, 0).mouse(2, 2).until("# won")


def test_two_windows_on_one_store_keep_both_their_games(windows):
    first = windows.open("--board", FIELD).mouse(0, 0).until("# playing")
    windows.open().until("# ready").key("Escape Escape")
    windows.open("--board", "*.").mouse(1, 0).until("# won")
    windows.bring_forward(first).mouse(1, 1).until("# lost")
    wait_for(lambda: len(json.loads(windows.run("records", "--json").stdout)) == 2, lambda: "a record is missing")


def test_minimising_pauses(windows):
    game = windows.open("--board", FIELD).mouse(0, 0).until("# playing")
    windows.display.xdotool(f"windowminimize {game.window}")
    game.until("# paused")


def test_an_error_after_a_double_click_is_shown_in_a_box(windows, program):
    broken = Path(shutil.copy("LICENSE", program.with_name("broken.evf")))
    # `start` goes through the shell, as a double click does, and so hands on no streams.
    windows.running.append(windows.display.start(["wine", "start", "/unix", program, f"Z:{broken}"], **windows.home))
    [box] = wait_for(windows.windows, lambda: "no box")
    assert "HEIGHT" in (size := windows.display.xdotool(f"getwindowgeometry --shell {box}"))
    assert int(re.search(r"HEIGHT=(\d+)", size)[1]) < 300
