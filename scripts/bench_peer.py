"""Times ms_toollib's exact odds on a file of Expert positions. Usage: bench_peer.py FILE."""

import sys
import time
from pathlib import Path

import ms_toollib  # type: ignore[import-not-found,import-untyped,unused-ignore]

COVERED = 10


def processor_seconds(rows: list[str]) -> float:
    board = [[int(mark) if mark.isdigit() else COVERED for mark in row] for row in rows]
    began = time.process_time()
    ms_toollib.cal_probability_onboard(board, 99)
    return time.process_time() - began


if __name__ == "__main__":
    times = [processor_seconds(text.split()) for text in Path(sys.argv[1]).read_text().split("30x16/99")[1:]]
    print(f"{sum(times) / len(times) * 1e6:.0f}µs, {max(times) * 1e6:.0f}µs")
