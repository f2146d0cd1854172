"""The plain install under aarch64 emulation, against this machine. It shows results, not speed.

Needs Debian 12, qemu-user-static, and the network for Debian's and PyPI's arm64 packages.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from edgeuq.audio import synth

_REPO = Path(__file__).parents[1]
_PLATFORMS = ("manylinux_2_34", "manylinux_2_28", "manylinux_2_27", "manylinux2014")
# The runtimes crash unless this describes an Arm core.
_CPU = (
    "processor\t: 0\nFeatures\t: fp asimd evtstrm crc32 cpuid\nCPU implementer\t: 0x41\n"
    "CPU architecture: 8\nCPU variant\t: 0x0\nCPU part\t: 0xd08\nCPU revision\t: 3\n\n"
)
_SELF_TEST = """
import json, platform, sys, numpy as np
from edgeuq.screening.screener import load_screener
screener = load_screener(sys.argv[1])
expected = screener.bundle.self_test
outputs = screener.backend.run(expected["waveform"])._asdict()
limits = screener.spec.self_test_tolerances
shares = [float(np.abs(outputs[name] - expected[name]).max() / limits[name]) for name in limits]
print(json.dumps({"machine": platform.machine(), "share_of_tolerance": round(max(shares), 4)}))
"""


def _run(*command: object, **options: Any) -> str:
    done = subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options
    )
    return str(done.stdout)


def _make_system(folder: Path) -> Path:
    """With an apt state of its own, so that this machine's is left alone."""
    root, state = folder / "root", folder / "apt"
    for part in ("lists/partial", "archives/partial"):
        (state / part).mkdir(parents=True)
    (state / "status").touch()
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "APT::Sandbox::User": "root",
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
    _run(*apt, "update")
    _run(*apt, "install", "--download-only", "--no-install-recommends", "python3.11", "libstdc++6")
    for package in state.glob("archives/*.deb"):
        _run("dpkg", "--extract", package, root)
    (root / "proc").mkdir(exist_ok=True)
    (root / "proc/cpuinfo").write_text(_CPU + _CPU.replace(": 0\n", ": 1\n", 1))

    pip = [sys.executable, "-m", "pip", "--quiet"]
    _run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, _REPO)
    platforms = [f"--platform={name}_aarch64" for name in _PLATFORMS]
    target = ["--target", root / "site", "--python-version=3.11", "--only-binary=:all:", *platforms]
    _run(*pip, "install", *target, "--constraint", _REPO / "constraints.txt", *folder.glob("*.whl"))
    return root


def emulated(folder: Path, files: list[Path]) -> dict[str, Any]:
    root = _make_system(folder)
    python = ["qemu-aarch64-static", "-L", root, "-cpu", "cortex-a72", root / "usr/bin/python3.11"]
    options = {"cwd": folder, "env": {"PYTHONPATH": str(root / "site"), "PATH": "/usr/bin:/bin"}}
    files = list(files)
    for seed, findings in enumerate(({}, {"wheeze": True}, {"crackles": True})):
        files.append(folder / f"{seed}.wav")
        soundfile.write(files[-1], synth.chest(10, 16000, seed, **findings), 16000)

    figures = {}
    for model in ("lung", "cough"):
        screen = ["-m", "edgeuq", "screen", *map(Path.resolve, files), "--model", model, "--json"]
        outputs = (_run(*python, *screen, **options), _run(sys.executable, *screen))
        pairs = list(zip(*(map(json.loads, text.splitlines()) for text in outputs), strict=True))
        differences = [
            abs(arm["findings"][name] - chance)
            for arm, here in pairs
            for name, chance in (here["findings"] or {}).items()
        ]
        figures[model] = json.loads(_run(*python, "-c", _SELF_TEST, model, **options)) | {
            "files": len(pairs),
            "same_answer": sum(
                all(a[k] == b[k] for k in ("decision", "label"))
                and len(a["events"]) == len(b["events"])
                for a, b in pairs
            ),
            "largest_difference": round(float(np.max(differences)), 4),
        }
    return figures
