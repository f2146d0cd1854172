"""Does the C core give Python's answers on real recordings?

Run: python benchmarks/agreement.py [--out FILE]. It needs the data sets and a C compiler.
"""

import argparse
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import kit_builds
from edgeuq.audio.read import read_mono
from edgeuq.bundle.store import locate
from edgeuq.screening.screener import Screener, load_screener
from edgeuq_export.kits.conformance.vectors import Sound, Vectors, monitor_script, takes_script
from edgeuq_export.kits.write import write_kit

FORMAT_VERSION = 2
_MODELS = ("lung", "cough")
_PHONE_RATE = 48000
_GAP_EVERY, _GAP_S = 10, 0.7
_TIMES = ("start_s", "end_s", "label")

Pair = tuple[dict[str, Any], dict[str, Any]]  # Python's answer, and the core's


def take_vectors(screener: Screener, files: Sequence[Path], rate: int) -> Vectors:
    vectors = Vectors()
    for sound in _sounds(files, rate):
        vectors.add(sound.name, rate, takes_script(screener, rate, [[sound]]))
    return vectors


def night_vectors(screener: Screener, files: Sequence[Path], rate: int) -> Vectors:
    """The recordings one after another through a monitor, with a gap now and then."""
    parts: list[Sound | float] = []
    for index, sound in enumerate(_sounds(files, rate), 1):
        parts += [sound] if index % _GAP_EVERY else [sound, _GAP_S]
    vectors = Vectors()
    vectors.add("night", rate, monitor_script(screener, rate, parts))
    return vectors


def _sounds(files: Sequence[Path], rate: int) -> Iterator[Sound]:
    return (Sound.of(str(n), rate, read_mono(file, rate)) for n, file in enumerate(files))


def answer_pairs(program: kit_builds.Command, model: Path, vectors: Vectors) -> list[Pair]:
    """`model` is a folder of a kit."""
    files = vectors.files()
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(model / "decision.bin", folder)
        Path(folder, "vectors").mkdir()
        for name, content in files.items():
            Path(folder, "vectors", name).write_bytes(content)
        lines = kit_builds.call(*program, folder, "--print").stdout.splitlines()
    wanted = re.findall(r"^\w+ \S+ (\{.*)", files["cases.txt"].decode().replace(":~", ":"), re.M)
    found = [line if line[0] == "{" else "{}" for line in lines if line[0] in "{n"]
    return [(json.loads(a), json.loads(b)) for a, b in zip(wanted, found, strict=True)]


def _gist(answer: dict[str, Any]) -> str:
    """Of a take's answer, or of a monitor's notice or summary."""
    keys = ("decision", "reason", "message", "state", "counts", "listening_s", *_TIMES)
    return json.dumps([answer.get(key) for key in keys])


def same_answer(pair: Pair) -> bool:
    return _gist(pair[0]) == _gist(pair[1])


def _night_figures(pairs: Sequence[Pair]) -> dict[str, Any]:
    """Lines are matched by content, since one more or fewer would shift all the rest."""
    python, core = (Counter(map(_gist, side)) for side in zip(*pairs, strict=True))
    return {
        "hours": round(pairs[-1][0]["end_s"] / 3600, 2),
        "lines": len(pairs),
        "same": (python & core).total(),
        "only_python": [line[:200] for line in python - core],
        "only_core": [line[:200] for line in core - python],
    }


def _figures(pairs: Sequence[Pair]) -> dict[str, float]:
    def events(answer: dict[str, Any]) -> list[list[Any]]:
        return [[event[key] for key in _TIMES] for event in answer["events"]]

    differences = [
        abs(chance - (core["findings"] or {}).get(name, 2))
        for python, core in pairs
        for name, chance in (python["findings"] or {}).items()
    ]
    return {
        "takes": len(pairs),
        "same_answer": sum(map(same_answer, pairs)),
        "same_events": sum(events(python) == events(core) for python, core in pairs),
        "largest_difference": round(max(differences), 5),
    }


def main() -> None:
    from edgeuq_training.cli.options import manifest_for
    from edgeuq_training.config.recipe import read_recipe

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="a JSON file for the figures")
    parser.add_argument(
        "--model", choices=_MODELS, help="measure one, and keep the other's figures"
    )
    out, only = vars(parser.parse_args()).values()
    figures = json.loads(out.read_text()) if only and out and out.exists() else {}
    for name in [only] if only else _MODELS:
        screener = load_screener(name, "onnx")
        files = [r.path for r in manifest_for(read_recipe(name), None, "test").labelled("test")]
        own = figures[name] = {"hash": screener.info.hash}
        with tempfile.TemporaryDirectory() as folder:
            write_kit([locate(name)], kit := Path(folder), ["c"])
            program = kit_builds.build_c(kit, kit / "c/conformance.c", "-O2")
            own_rate = screener.spec.framing.sample_rate
            for rate in (own_rate, _PHONE_RATE):
                own[f"{rate} Hz"] = _figures(
                    [
                        pair
                        for start in range(0, len(files), 50)  # which bounds the memory
                        for vectors in [take_vectors(screener, files[start : start + 50], rate)]
                        for pair in answer_pairs(program, kit, vectors)
                    ]
                )
            pairs = answer_pairs(program, kit, night_vectors(screener, files, own_rate))
            own["monitor"] = _night_figures(pairs)
        print(name, json.dumps(own), flush=True)
    if out:
        out.write_text(json.dumps(figures | {"format_version": FORMAT_VERSION}, indent=1) + "\n")


if __name__ == "__main__":
    main()
