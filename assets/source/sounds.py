"""The recipe for the game's sounds. Usage: sounds.py FOLDER."""

import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 22_050
Samples = list[float]


def envelope(index: int, length: int) -> float:
    """A 3 ms attack, so that nothing clicks, and then a decay to silence."""
    progress = index / length
    return min(1.0, index / (0.003 * RATE)) * math.exp(-5 * progress) * (1 - progress)


def tone(start_hz: float, end_hz: float, seconds: float, gain: float) -> Samples:
    length, phase, samples = int(seconds * RATE), 0.0, []
    for index in range(length):
        phase += math.tau * (start_hz + (end_hz - start_hz) * index / length) / RATE
        samples.append(gain * envelope(index, length) * (math.sin(phase) + 0.15 * math.sin(2 * phase)))
    return samples


def rumble(seconds: float, gain: float) -> Samples:
    """Noise through a low-pass filter that closes as it fades."""
    noise, length, level, samples = random.Random(1), int(seconds * RATE), 0.0, []
    for index in range(length):
        level += (noise.uniform(-1, 1) - level) * (0.02 + 0.16 * (1 - index / length) ** 3)
        samples.append(gain * envelope(index, length) * level)
    return samples


def mix(spacing: float, *parts: Samples) -> Samples:
    """Starts each part `spacing` seconds after the one before."""
    step = int(spacing * RATE)
    samples = [0.0] * max(number * step + len(part) for number, part in enumerate(parts))
    for number, part in enumerate(parts):
        for index, sample in enumerate(part):
            samples[number * step + index] += sample
    return samples


SOUNDS = {
    "open": tone(620, 480, 0.06, 0.35),
    "flood": mix(0.035, *(tone(hz, hz * 1.02, 0.13, 0.22) for hz in (392, 523, 659))),
    "flag": mix(0.025, tone(300, 220, 0.05, 0.3), tone(880, 940, 0.07, 0.2)),
    "chord": mix(0.02, tone(523, 480, 0.07, 0.25), tone(784, 720, 0.07, 0.2)),
    "explosion": mix(0, rumble(0.55, 1.3), tone(110, 38, 0.45, 0.45)),
    "win": mix(0.08, *(tone(hz, hz, 0.4, 0.22) for hz in (523, 659, 784, 1047))),
    # It begins with a rest, and so carries on where "win" ends.
    "best": mix(0.38, [0.0], mix(0.06, *(tone(hz, hz, 0.5, 0.15) for hz in (1047, 1319, 1568, 2093)))),
}

for name, sound in SOUNDS.items():
    with wave.open(str(Path(sys.argv[1], f"{name}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(sample * 32_767) for sample in sound)))
