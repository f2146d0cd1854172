"""The C core, natively and as WebAssembly: what a phone would run."""

import json
import shutil
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from binding_builds import build_web, output_of
from edgeuq.audio import synth
from edgeuq.bundle.store import locate
from edgeuq_export.kits.write import write_kit
from kit_builds import STRICT, build, build_c, can_build_c
from speed.contenders import OURS
from speed.core import compiled, rivals_of

_PROGRAMS = Path(__file__).parent / "speed"


@pytest.fixture(scope="session")
def kit(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_kit([locate(model)], folder, ["c", "web"])
    (synth.chest(10, 16000, 0) * 4 * 32767).astype("<i2").tofile(folder / "sound.pcm")
    return folder


def _monitor(command, kit, effort):
    arguments = (kit / "decision.bin", kit / "sound.pcm", "2" if effort == "glance" else "60")
    return lambda: json.loads(output_of(*command, *arguments))


def test_core_monitor(kit, effort, beside_peers, note, leave_out):
    if not can_build_c():
        leave_out("the C core", "a C compiler")
    program = build_c(kit, _PROGRAMS / "core_monitor.c", "-O2", "-fPIC")
    build("cc", "-shared", "-s", "core.o", "-lm", "-o", "core.so", cwd=kit)
    library_kb, file_kb = (
        (kit / name).stat().st_size / 1e3 for name in ("core.so", "decision.bin")
    )
    note(core_library_kb=library_kb, core_file_kb=file_kb)
    beside_peers(_monitor(program, kit, effort), "cpu_ms", "core_")


def test_webassembly_monitor(kit, effort, beside_peers, leave_out):
    if not shutil.which("npm"):
        leave_out("WebAssembly", "Node and npm")
    build_web(kit)
    script = shutil.copy(_PROGRAMS / "wasm_monitor.mjs", kit / "web")
    beside_peers(_monitor(["node", script], kit, effort), "cpu_ms", "wasm_")


def test_core_hops(benchmark, model, bundle, kit, effort, figures, leave_out):
    if not (can_build_c() and find_spec("onnx")):
        leave_out("ensembles in the C core", "a C compiler and onnx")
    program, rivals = kit / "core_hops", rivals_of(bundle)
    build("cc", *STRICT, "-O2", "-I", kit / "c", _PROGRAMS / "core_hops.c", "-lm", "-o", program)
    files = [kit / f"rival-{number}" for number in range(len(rivals))]
    for file, rival in zip(files, rivals.values(), strict=True):
        file.write_bytes(rival.file)

    benchmark.group, rounds = "the C core", "2" if effort == "glance" else "100"
    lines = benchmark.pedantic(output_of, (program, rounds, kit / "decision.bin", *files))
    times_ms = np.loadtxt(lines.splitlines()).T
    contenders = {OURS: compiled(bundle, OURS), **rivals}
    figures["core"] += [
        {
            "model": model,
            "method": method,
            "median_ms": round(np.median(own_ms), 4),
            "times_ours": round(np.median(own_ms / times_ms[0]), 3),
            "memory_kb": contender.memory_bytes / 1e3,
        }
        for (method, contender), own_ms in zip(contenders.items(), times_ms, strict=True)
    ]
