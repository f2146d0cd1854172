import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
import soundfile
from click.testing import CliRunner

from edgeuq.cli import main
from sounds import chest

REPO = Path(__file__).parents[2]
EDGEUQ = [sys.executable, "-m", "edgeuq"]
RATE = 8000


def need(available, reason):
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def run(*arguments, **options):
    return CliRunner().invoke(main, [str(a) for a in arguments], **options)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def spawn(*arguments, **options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell's background job ignores Ctrl-C, and its children inherit that.
    pipes["preexec_fn"] = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen([*EDGEUQ, *map(str, arguments)], **(pipes | options))


def write_wav(path, samples, rate=RATE, subtype="PCM_16"):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, rate, subtype=subtype)
    return path


def write_sprsound(root, patients=24):
    """A synthetic data set in SPRSound's layout. Every patient has each class."""
    base = root / "BioCAS2022"
    kinds = [
        ("Normal", "Normal", {}),
        ("DAS", "Fine Crackle", {"crackles": True}),
        ("CAS", "Wheeze", {"wheeze": True}),
        ("CAS & DAS", "Wheeze+Crackle", {"wheeze": True, "crackles": True}),
    ]
    for patient in range(patients):
        tested = patient >= patients - 3
        labels = base / ("test2022_json/inter_test_json" if tested else "train2022_json")
        labels.mkdir(parents=True, exist_ok=True)
        for number, (record, event, findings) in enumerate(kinds):
            name = f"{4000 + patient}_4.5_0_p1_{number}"
            samples = chest(6.2, RATE, seed=4 * patient + number, **findings)
            write_wav(base / f"{'test' if tested else 'train'}2022_wav/{name}.wav", samples)
            events = [{"start": "300", "end": "5900", "type": event}]
            content = {"record_annotation": record, "event_annotation": events}
            (labels / f"{name}.json").write_text(json.dumps(content))
    return root


TINY_RECIPE = """
name = "tiny"
sensor = "synthesiser"
population = "nobody"

[data]
validation_share = 0.2
calibration_share = 0.4

[network]
channels = [8, 8, 16]
width = 16

[training]
epochs = 3
steps_per_epoch = 30
batch_size = 8
windows_per_crop = 1
learning_rate = 0.01
"""

TINY_TEACHERS = """
[distillation]
crops = 200

[[teachers]]
name = "wider"
members = 2
width = 24
training = { epochs = 1, steps_per_epoch = 60, batch_size = 8, windows_per_crop = 1, \
learning_rate = 0.01 }
"""


def changed(recipe, **tables):
    """`changed(recipe, training={"seed": 1})`."""
    return replace(
        recipe, **{name: replace(getattr(recipe, name), **keys) for name, keys in tables.items()}
    )
