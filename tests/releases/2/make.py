"""How this folder was made, by release 2's own code (commit 01f9927). All audio is synthetic.

It imports that release's internals, so it runs only with a checkout of it on PYTHONPATH.
"""

import datetime
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest import mock

import numpy as np
import onnxruntime
import soundfile
from scipy import signal

import edgeuq
from edgeuq.audio import synth
from edgeuq.screening.screener import load_screener
from edgeuq_device.capture.sources import Chunk, Gap, Opened, Pause
from edgeuq_device.config import MqttSettings, PageSettings, read_config
from edgeuq_device.history.edits import review_episode
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.page.guide import Guide
from edgeuq_device.service import Service

HERE, CHECKOUT = Path(__file__).resolve().parent, Path(edgeuq.__file__).parents[1]
sys.path += [str(HERE.parent), str(CHECKOUT / "benchmarks")]

import doors  # noqa: E402

CHEST_RATE, ROOM_RATE = 4000, 8000  # The models' own, so that no answer rests on a resampler.
CHESTS = ("normal", "wheeze", "crackle", "clipped", "doorbell", "short", "zeros")
HEARD_BY = {
    "bundles/lung": CHESTS,
    "bundles/cough": ("coughs", "room", "fan", "zeros"),
    "bundles/tiny": ("normal", "wheeze"),
    "bundles/adapted": ("normal", "wheeze"),
    "bundles/strict.edgeuq": ("normal", "wheeze"),
}

SERIES = {
    "clipped": ("bundles/lung", ["clipped"], "wheeze"),
    "refused": ("bundles/lung", ["doorbell", "short"], "zeros"),
    "wheeze": ("bundles/lung", ["wheeze"], "normal"),
    "coughs": ("bundles/cough", ["zeros", "coughs"], "room"),
}

RECIPE = """\
format_version = 2
name = "tiny"
sensor = "a synthesiser"
population = "nobody"

[data]
dataset = "table"
validation_share = 0.0
calibration_share = 0.3

[network]
channels = [8, 8, 16]
width = 16
dilations = []
context = [1, 2, 4]

[augment]
codec_share = 0.0
other_sound = []

[training]
seed = 3
epochs = 4
steps_per_epoch = 100
batch_size = 12
windows_per_crop = 1
learning_rate = 0.01
averaged_share = 0.3

[targets]
error = 0.12
precision = 0.65
"""

CONFIG = f"""\
format_version = 1
name = "Bed 3"
model = "bundles/lung"
backend = "onnx"
microphone = "USB"

[prompts]
after_s = 10
most_per_hour = 20
quiet_hours = ""

[history]
path = "history.db"
keep_nights = 30
max_mb = 50

[clips]
keep = true
max_mb = 5

[page]
serve = true
host = "127.0.0.1"
port = 0
token = "{doors.TOKEN}"

[mqtt]
host = "127.0.0.1"
{doors.STORED_BROKER_PORT}
username = ""
password = ""
tls = false
ca_file = ""
prefix = "ward/east"
discovery_prefix = "home"
"""

ABOUT_BUNDLES = [
    *(f"edgeuq info --model {bundle} --json" for bundle in HEARD_BY),
    *(
        f"edgeuq screen --model {bundle} --json {options}"
        for bundle, options in [
            ("bundles/lung", "audio/normal.flac audio/crackle.flac missing.flac"),
            ("bundles/lung", "--backend tflite audio/wheeze.flac"),
            ("bundles/lung", "--takes audio/clipped.flac audio/normal.flac"),
            ("bundles/lung", "--takes audio/clipped.flac audio/doorbell.flac audio/short.flac"),
            ("bundles/lung", "--site left=audio/normal.flac --site right=audio/wheeze.flac"),
            ("bundles/cough", "audio/coughs.flac"),
            ("bundles/cough", "--backend tflite audio/coughs.flac"),
            ("bundles/adapted", "audio/wheeze.flac"),
            ("bundles/strict.edgeuq", "audio/wheeze.flac"),
        ]
    ),
    "edgeuq monitor --model bundles/lung --input audio/wheeze.flac --json",
    "edgeuq monitor --model bundles/cough --input audio/coughs.flac --json",
]
LISTS = ("episodes", "nights", "notes", "hours", "bouts", "guided")
ABOUT_THE_HISTORY = [
    *(f"edgeuq history --config config.toml --json --list {listed}" for listed in LISTS),
    *(f"edgeuq history --db history.db --csv --list {listed}" for listed in LISTS),
    "edgeuq history --config installed.toml --db history.db --fhir",
]
# Wording may improve, and the rest is about the run and not about what was stored.
NOT_ANSWERS = {"message", "error", "path", "edgeuq", "listening", "per_judged_hour"}


def run(*words):
    subprocess.run([sys.executable, "-m", "edgeuq", *map(str, words)], check=True)


def write_audio(path, samples, rate):
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.clip(samples, -1, 1), rate, "PCM_16")


def chest(seconds, seed, rate=CHEST_RATE, **findings):
    return 4 * synth.chest(seconds, rate, seed, **findings)


def room(seconds, seed):
    noise = np.random.default_rng(seed).standard_normal(seconds * ROOM_RATE)
    return 1e-3 * signal.lfilter([1], [1, -0.9], noise)


def make_audio():
    sounds = {
        "normal": (chest(10, 0), CHEST_RATE),
        "wheeze": (chest(10, 4, wheeze=True), CHEST_RATE),
        "crackle": (chest(10, 1, crackles=True), CHEST_RATE),
        "clipped": (np.sign(chest(6, 2)), CHEST_RATE),
        "doorbell": (synth.doorbell(6, CHEST_RATE), CHEST_RATE),
        "short": (chest(2, 3), CHEST_RATE),
        "zeros": (np.zeros(10 * CHEST_RATE), CHEST_RATE),
        "coughs": (synth.coughs(10, ROOM_RATE, 0, every_s=3), ROOM_RATE),
        "fan": (60 * room(6, 4), ROOM_RATE),
        "room": (room(6, 1), ROOM_RATE),
    }
    for name, (samples, rate) in sounds.items():
        write_audio(Path(f"audio/{name}.flac"), samples, rate)


def make_patients(folder, splits, first_seed):
    rows = ["file,label,patient,split"]
    for seed, split in enumerate(splits, first_seed):
        label = ("normal", "wheeze")[seed % 2]
        write_audio(folder / f"{seed}.flac", chest(6.2, seed, wheeze=seed % 2), CHEST_RATE)
        rows.append(f"{seed}.flac,{label},p{seed},{split}")
    (folder / "labels.csv").write_text("\n".join(rows) + "\n")


def make_models(scratch):
    Path("recipes").mkdir()
    Path("recipes/tiny.toml").write_text(RECIPE)
    for name in ("lung", "cough"):
        shutil.copytree(CHECKOUT / f"edgeuq/models/{name}", f"bundles/{name}")
        shutil.copy(CHECKOUT / f"training/edgeuq_training/recipes/{name}.toml", "recipes")
    shutil.copy(CHECKOUT / "docs/api.md", ".")

    make_patients(scratch / "study", ["train"] * 40 + ["calibration"] * 40 + ["test"] * 10, 200)
    make_patients(scratch / "others", ["test"] * 10, 100)
    table = scratch / "study/labels.csv"
    run("train", table, "--recipe", "recipes/tiny.toml", "--out", scratch / "tiny")
    shutil.copytree(scratch / "tiny", "bundles/tiny")
    shutil.copy(scratch / "tiny.pt", "tiny.pt")
    tiny = ("--model", "bundles/tiny", "--out")
    run("adapt", scratch / "others", "--sensor", "another", *tiny, "bundles/adapted")
    run("calibrate", "--target-error", 0.05, *tiny, "bundles/strict.edgeuq")
    run("export", "tiny.pt", "--data", table, "--float", "--out", scratch / "float")


def listen(config, day, rate, parts):
    """A night through the real service. A gap needs a microphone, so it is given as an item."""

    def items():
        yield Opened("synthetic", rate)
        for part in parts:
            if isinstance(part, Gap | Pause):
                yield part
                continue
            samples = soundfile.read(f"audio/{part}.flac")[0] if isinstance(part, str) else part
            for start in range(0, len(samples), rate):
                yield Chunk(samples[start : start + rate, None].astype(np.float32))

    screener = load_screener(config.model)
    monitor = Monitor(screener, config.prompts, datetime.datetime(2026, 3, day, 23, 30).timestamp())
    assert Service(config, screener, monitor, lambda line: None).run(items())


def make_history(scratch):
    """Two nights of over an hour. The second's episodes wait for a broker that never answered."""
    Path("config.toml").write_text(CONFIG)
    run("setup", "--sensor", "microphone", "--root", scratch)
    shutil.copyfile(scratch / "etc/edgeuq/config.toml", "installed.toml")
    config = replace(read_config(Path("config.toml")), page=PageSettings(), mqtt=MqttSettings())
    unplugged = Gap(90, "no_microphone", message="The microphone was unplugged.")
    night = ["coughs", room(1900, 2), Gap(2.5, "overrun"), "coughs", unplugged, room(1800, 3)]
    night += ["fan", "fan", Pause(12), "room"]
    listen(replace(config, model="bundles/cough"), 1, ROOM_RATE, night)
    night = ["wheeze", chest(60, 5), *["clipped"] * 8, chest(3700, 6), Gap(1, "overrun"), "crackle"]
    with socket.create_server(("127.0.0.1", 0)) as mute:
        mqtt = MqttSettings("127.0.0.1", mute.getsockname()[1])
        listen(replace(config, mqtt=mqtt), 2, CHEST_RATE, night)
    assert review_episode(Path("history.db"), 1, "confirmed")
    assert review_episode(Path("history.db"), 2, "rejected")
    guide = Guide(load_screener("bundles/lung"), "history.db")
    with mock.patch("time.time", lambda: datetime.datetime(2026, 3, 3, 9).timestamp()):
        guide.start()
        for second in np.split(chest(14, 4, wheeze=True), 14):
            guide.hear(Chunk(second[:, None]), CHEST_RATE)
    with closing(sqlite3.connect("history.db")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    Path("history.db.lock").unlink()


def without(keys, value):
    """A plain copy, with numbers cut to what is compared."""

    def pruned(found):
        return {key: item for key, item in found.items() if key not in keys}

    return json.loads(
        json.dumps(value), object_hook=pruned, parse_float=lambda t: round(float(t), 4)
    )


def answers_of(printed):
    """Of a refusal, only the decision and its reason are an answer. The rest is provisional."""
    if isinstance(printed, list):
        return [answers_of(item) for item in printed]
    if not isinstance(printed, dict):
        return printed
    if printed.get("decision", "accept") != "accept":
        return {key: printed[key] for key in ("decision", "label", "reason", "takes")}
    # A target is called "error" too.
    kept = {k: v for k, v in printed.items() if k not in NOT_ANSWERS or isinstance(v, float)}
    return {key: answers_of(value) for key, value in kept.items()}


def make_takes():
    """Save each series, and return the answers that its next take gets."""
    Path("takes").mkdir()
    answers = {}
    for name, (bundle, earlier, following) in SERIES.items():
        takes = edgeuq.load(bundle).takes()
        for sound in earlier:
            takes.add(f"audio/{sound}.flac")
        Path(f"takes/{name}.json").write_text(json.dumps(takes.to_dict()) + "\n")
        audio = f"audio/{following}.flac"
        answers[f"{bundle} takes/{name}.json {audio}"] = takes.add(audio).to_dict()
    return without((), answers_of(answers))


def weights_outputs(scratch):
    """What the float weights of tiny.pt make of the first window of a wheeze."""
    graph = onnxruntime.InferenceSession(scratch / "float/float.onnx")
    samples = soundfile.read("audio/wheeze.flac", dtype="float32")[0]
    window = samples[None, : graph.get_inputs()[0].shape[1]]
    names = ["scores", "frames"]
    outputs = (output.tolist() for output in graph.run(names, {"waveform": window}))
    return without((), dict(zip(names, outputs, strict=True)))


def record(scratch):
    release = doors.Release(HERE, scratch)
    _, told = release.service
    waiting = [e for e in told["MQTT ward/east/Bed_203/episode"] if e["night"] == "2026-03-02"]
    night = told["GET /api/nights?night=2026-03-01"][0]["application/json"]
    (opened, *_) = told["monitor listening"]
    answers = {
        "bundles": {c: without((), answers_of(release.ask(c))) for c in ABOUT_BUNDLES},
        "python": {
            f"{bundle} {audio}": without(
                (), answers_of(edgeuq.load(bundle).screen(audio).to_dict())
            )
            for bundle, names in HEARD_BY.items()
            for audio in (f"audio/{name}.flac" for name in names)
        },
        "takes": make_takes(),
        "weights": weights_outputs(scratch),
        "history": {command: release.ask(command) for command in ABOUT_THE_HISTORY},
        "service": {
            "MQTT ward/east/Bed_203/episode": waiting,
            "GET /api/nights?night=2026-03-01": [
                {"application/json": {key: night[key] for key in ("night", "minutes", "episodes")}}
            ],
            "GET /api/live": [{"application/json": {"name": "Bed 3"}}],
            "monitor listening": [{"model": opened["model"]}],
        },
    }
    for command, printed in answers["history"].items():
        if "--json" not in command:
            answers["history"][command] = without(("text", "display", "clip"), printed)
    Path("answers.json").write_text(json.dumps(answers, indent=1) + "\n")


if __name__ == "__main__":
    os.chdir(HERE)
    with tempfile.TemporaryDirectory() as folder, doors.in_utc():
        make_audio()
        make_models(Path(folder))
        make_history(Path(folder))
        record(Path(folder))
