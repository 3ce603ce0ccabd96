"""Measures the first visit to dist/: what it downloads, and how long until a board takes input."""

import functools
import http.server
import shutil
import statistics
import threading
import time
from pathlib import Path

import brotli  # type: ignore[import-untyped]
from playwright.sync_api import sync_playwright

FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"]
asked: set[Path] = set()


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        asked.add(Path(self.translate_path(self.path)))


def seconds_to_board(address: str) -> float:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS).new_page()
        began = time.monotonic()
        with page.expect_console_message(lambda message: message.text.startswith("# ready"), timeout=120_000):
            page.goto(address)
        return time.monotonic() - began


if __name__ == "__main__":
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory="dist")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        times = [seconds_to_board(f"http://127.0.0.1:{server.server_port}/index.html?console") for _ in range(5)]
        server.shutdown()
    files = [file.read_bytes() for file in asked if file.is_file()]
    raw, packed = sum(map(len, files)), sum(len(brotli.compress(file)) for file in files)
    print(f"| The first download: plain, with Brotli | {raw / 1e6:.1f} MB, {packed / 1e6:.2f} MB |")
    print(f"| From the address to a board, on loopback | {statistics.median(times):.1f} s |")
