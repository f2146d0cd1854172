"""What a command costs in a process of its own."""

import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "PYTHONDONTWRITEBYTECODE": "",  # or an editable install is compiled anew at each start
}
# A child's peak memory starts at its parent's, so a small process stands between.
_LAUNCHER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
began = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, used = os.wait4(child, 0)
print([time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss])
sys.exit(status != 0)
"""
_MAPPED_FILE = re.compile(r" (/\S+)\n.*?\nRss: +(\d+).*?\nAnonymous: +(\d+)", re.DOTALL)
IMPORTS = {
    "onnx": "import numpy, onnxruntime",
    "tflite": "import numpy, ai_edge_litert.interpreter",
}
_FIRST_RESULT = """
import sys, numpy
from edgeuq.inference.runtimes import open_graph
backend = open_graph(open(sys.argv[1], "rb").read(), sys.argv[2])
backend.start(sys.argv[3:])(numpy.random.default_rng(0).normal(0, 0.1, backend.samples))
"""
# The least that running a model can take: the example graph of one operator in onnxruntime's wheel.
_BARE_ONNX = """
import numpy, onnxruntime, onnxruntime.datasets
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
path = onnxruntime.datasets.get_example("sigmoid.onnx")
session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
session.run(None, {"x": numpy.zeros((3, 4, 5), "float32")})
"""


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float


def cost_of(*arguments: object) -> Cost:
    """Of Python with these arguments."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | SETTINGS)
    if done.returncode:
        raise RuntimeError(done.stderr)
    wall_s, cpu_s, peak = json.loads(done.stdout)
    return Cost(wall_s, cpu_s, peak / 1e6 * (1 if sys.platform == "darwin" else 1024))


def bare_runtime(runtime: str) -> Cost:
    return cost_of("-c", _BARE_ONNX if runtime == "onnx" else IMPORTS[runtime])


def first_result(graph: Path, runtime: str, outputs: tuple[str, ...]) -> Cost:
    return cost_of("-c", _FIRST_RESULT, graph, runtime, *outputs)


def _family(pid: int) -> list[Path]:
    """The folders in /proc of a running process and all that it has started."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for task in tasks for child in task.read_text().split()]
    return [Path(f"/proc/{pid}"), *(folder for child in children for folder in _family(child))]


def cpu_s_with_children(pid: int) -> float:
    """Of a running process, on Linux."""
    stats = ((folder / "stat").read_text().rpartition(")")[2].split() for folder in _family(pid))
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def peak_mb_with_children(pid: int) -> tuple[float, float]:
    """Give the sum of the processes' peaks, and the same with shared libraries counted once."""
    peaks_kb, libraries_kb = 0, defaultdict[str, list[int]](list)
    for folder in _family(pid):
        peaks_kb += int((folder / "status").read_text().partition("VmHWM:")[2].split()[0])
        own_kb, smaps = Counter[str](), (folder / "smaps").read_text()
        for file, resident, private in _MAPPED_FILE.findall(smaps):
            own_kb[file] += int(resident) - int(private)
        for file, size_kb in own_kb.items():
            libraries_kb[file].append(size_kb)
    twice_kb = sum(sum(sizes) - max(sizes) for sizes in libraries_kb.values())
    return peaks_kb * 1024 / 1e6, (peaks_kb - twice_kb) * 1024 / 1e6
