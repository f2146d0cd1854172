"""Peak memory of `screen` and `monitor` on a short and a long synthetic file.

Run: python benchmarks/memory.py [MINUTES ...]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import soundfile

from edgeuq import synth

RATE = 16000
TAKE_S = 10


def write_breathing(path: Path, minutes: int) -> None:
    takes = [synth.chest(TAKE_S, RATE, seed, wheeze=seed == 0) for seed in range(6)]
    with soundfile.SoundFile(path, "w", RATE, 1, "PCM_16") as file:
        for take in takes * minutes:
            file.write(take)


def peak_mb(*arguments: str) -> float:
    command = [sys.executable, "-m", "edgeuq", *arguments, "--json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    print("minutes  screen MB  monitor MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "breathing.wav"
        for minutes in [int(argument) for argument in sys.argv[1:]] or [1, 120]:
            write_breathing(path, minutes)
            screen, monitor = peak_mb("screen", str(path)), peak_mb("monitor", "--input", str(path))
            print(f"{minutes:7}  {screen:9.1f}  {monitor:10.1f}")


if __name__ == "__main__":
    main()
