"""The C core's size, memory and speed, and whether `cough` fits an emulated Cortex-M4.

Run: python benchmarks/core_costs.py [--out FILE]. It needs a C compiler and silero-vad. With
--cortex-m4 it runs that check instead, which takes minutes and needs Debian's
gcc-arm-none-eabi, libnewlib-arm-none-eabi and qemu-system-arm.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq.audio import synth
from edgeuq.bundle.store import locate
from edgeuq_export.kits.write import write_kit
from kit_builds import Command, build, build_c, build_core, call, link
from speed.references import Silero

FORMAT_VERSION = 1
_HERE = Path(__file__).parent
_RATE, _ROUNDS = 16000, 9
_ARM = "arm-none-eabi-gcc"
_M4 = ("-O2", "-mcpu=cortex-m4", "-mfloat-abi=hard", "-DEDGEUQ_NO_HEAP", "-DEDGEUQ_SMALL_WINDOW")


def _library_bytes(kit: Path) -> int:
    build("cc", "-O2", "-shared", "-fPIC", "-s", "c/edgeuq.c", "-lm", "-o", "core.so", cwd=kit)
    return (kit / "core.so").stat().st_size


def _costs(program: Command, model: Path, sound: Path) -> dict[str, Any]:
    """The core and silero-vad take turns, so that a busy machine slows both alike."""
    silero, ours, theirs = Silero(), [], []
    for _ in range(_ROUNDS):
        costs = json.loads(call(*program, model / "decision.bin", sound).stdout)
        ours.append(costs["cpu_ms"])
        theirs.append(silero.cpu_ms_a_second(20))
    return costs | {
        "file_bytes": (model / "decision.bin").stat().st_size,
        "cpu_ms": round(statistics.median(ours), 3),
        "silero_cpu_ms": round(statistics.median(theirs), 3),
        "times_silero": round(statistics.median(np.divide(ours, theirs)), 3),
    }


def cortex_m4(kit: Path, model: Path) -> str:
    """What the conformance program says last."""
    core = build_core(kit, kit / "m4.o", *_M4, compiler=_ARM)
    bare = ("--specs=rdimon.specs", "-nostartfiles", "-Wl,--gc-sections", f"-Wa,-I{model}")
    flags = (*_M4, *bare, "-T", _HERE / "cortex_m4.ld")
    (program,) = link(kit, core, _HERE / "cortex_m4.c", *flags, compiler=_ARM)
    board = ("qemu-system-arm", "-M", "mps2-an386", "-nographic", "-nic", "none", "-semihosting")
    done = call(*board, "-kernel", program, cwd=model)
    return (done.stdout or done.stderr).strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="a JSON file for the figures")
    parser.add_argument("--cortex-m4", action="store_true")
    out, emulate = vars(parser.parse_args()).values()
    with tempfile.TemporaryDirectory() as folder:
        write_kit([locate("lung"), locate("cough")], kit := Path(folder), ["c"])
        models, sound = {"lung": kit, "cough": kit / "models/cough"}, kit / "sound.pcm"
        if emulate:
            print(cortex_m4(kit, models["cough"]))
            return
        np.tile(synth.chest(20, _RATE, 0) * 4 * 32767, 30).astype("<i2").tofile(sound)
        program = build_c(kit, _HERE / "core_costs.c", "-O2")
        figures = {
            "format_version": FORMAT_VERSION,
            "models": json.loads((kit / "kit.json").read_text())["models"],
            "library_bytes": _library_bytes(kit),
            **{name: _costs(program, model, sound) for name, model in models.items()},
        }
    print(text := json.dumps(figures, indent=1))
    if out:
        out.write_text(text + "\n")


if __name__ == "__main__":
    main()
