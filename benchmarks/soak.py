"""The monitor's soak: a day of audio, restarts of the audio server, kills, outages and Arm.

Run: python benchmarks/soak.py [TRIAL ...] [--coughs FOLDER] [--out FILE]
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np

import arm
import trials
from edgeuq.audio.folders import audio_under
from edgeuq.audio.read import read_mono
from rigs import RATE, one_episode

FORMAT_VERSION = 1
_SLOT_S = 60
_RECORDINGS = 20


def night_with(files: list[Path]) -> bytes:
    """Synthetic room noise, with one of the files in each minute."""
    sound = np.random.default_rng(0).normal(0, 0.001, (max(1, len(files)), _SLOT_S * RATE))
    for slot, file in zip(sound, files, strict=False):
        samples = read_mono(file, RATE)[: len(slot)]
        slot[: len(samples)] += 0.5 * samples
    return (sound.clip(-1, 1) * 32767).astype("<i2").tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TRIAL", help="by default, all")
    parser.add_argument(
        "--coughs", type=Path, help="a folder of recordings for the cough model to hear"
    )
    parser.add_argument("--out", type=Path, help="a JSON file to add the figures to")
    given = parser.parse_args()
    coughs = audio_under(given.coughs)[:_RECORDINGS] if given.coughs else []
    known = {
        "day-lung": lambda folder: trials.long_replay(folder, "lung", one_episode(), hours=24),
        "day-cough": lambda folder: trials.long_replay(
            folder, "cough", night_with(coughs), hours=24
        ),
        "audio-server": lambda folder: trials.audio_server_restarts(folder, times=20),
        "kill": lambda folder: trials.kills(folder, times=50),
        "broker": lambda folder: trials.broker_outages(folder, episodes=30),
        "arm": lambda folder: arm.emulated(folder, coughs[:5]),
    }
    if unknown := set(given.names) - set(known):
        parser.error(f"no trial {', '.join(unknown)}: choose from {', '.join(known)}")
    for name in given.names or known:
        with tempfile.TemporaryDirectory() as folder:
            figures = known[name](Path(folder))
        print(name, json.dumps(figures), flush=True)
        if given.out:
            earlier = json.loads(given.out.read_text()) if given.out.exists() else {}
            content = {"format_version": FORMAT_VERSION, **earlier, name: figures}
            given.out.write_text(json.dumps(content, indent=1) + "\n")


if __name__ == "__main__":
    main()
