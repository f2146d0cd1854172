"""Do the C and TypeScript kits give Python's answers on real recordings?

Run: python benchmarks/agreement.py [--out FILE]. It needs the data sets, and scripts/test's tools.
"""

import argparse
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

import kit_builds
from edgeuq.audio.read import read_mono
from edgeuq.bundle.store import locate
from edgeuq.screening.screener import Screener, load_screener
from edgeuq_export.kits.conformance.vectors import Vectors
from edgeuq_export.kits.write import write_kit

FORMAT_VERSION = 1
_DEVICE_RATE = 48000


def write_real_vectors(screener: Screener, files: Sequence[Path], rate: int, kit: Path) -> None:
    """In place of the kit's own."""
    vectors = Vectors(screener)
    for name, file in enumerate(files):
        vectors.add_audio(str(name), rate, [[(str(name), read_mono(file, rate))]])
    (kit / "vectors").mkdir(exist_ok=True)
    for name, content in vectors.files().items():
        (kit / "vectors" / name).write_bytes(content)


def agreement(program: kit_builds.Command, kit: Path) -> dict[str, int]:
    """Details are the reason and each finding's probability."""
    *wrong, total = kit_builds.call(*program, kit).stdout.splitlines()
    same, _, count, _ = total.split()
    answers = sum(line.startswith("wrong answer") for line in wrong)
    return {"takes": int(count), "same_answer": int(count) - answers, "same_details": int(same)}


def main() -> None:
    from edgeuq_training.cli.options import manifest_for
    from edgeuq_training.config.recipe import read_recipe

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="a JSON file for the figures")
    out, figures = parser.parse_args().out, {}
    for name in ("lung", "cough"):
        screener = load_screener(name)
        files = [r.path for r in manifest_for(read_recipe(name), None, "test").labelled("test")]
        figures[name] = {"hash": screener.info.hash}
        with tempfile.TemporaryDirectory() as folder:
            write_kit(locate(name), kit := Path(folder), ["c", "web"])
            programs = {
                "C": kit_builds.build_c(kit, kit / "c/conformance.c", "-O2"),
                "TypeScript": kit_builds.build_web(kit),
            }
            for rate in (screener.spec.framing.sample_rate, _DEVICE_RATE):
                write_real_vectors(screener, files, rate, kit)
                for language, program in programs.items():
                    figures[name][f"{language}, {rate} Hz"] = found = agreement(program, kit)
                    print(name, language, rate, found, flush=True)
    if out:
        out.write_text(json.dumps({"format_version": FORMAT_VERSION, **figures}, indent=1) + "\n")


if __name__ == "__main__":
    main()
