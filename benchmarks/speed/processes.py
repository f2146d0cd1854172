"""What a command costs in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

_SETTINGS = {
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
IMPORTS = {
    "onnx": "import numpy, onnxruntime",
    "tflite": "import numpy, ai_edge_litert.interpreter",
}
_FIRST_RESULT = """
import sys, numpy
from edgeuq.backend import open_graph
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
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | _SETTINGS)
    if done.returncode:
        raise RuntimeError(done.stderr)
    wall_s, cpu_s, peak = json.loads(done.stdout)
    return Cost(wall_s, cpu_s, peak / 1e6 * (1 if sys.platform == "darwin" else 1024))


def bare_runtime(runtime: str) -> Cost:
    return cost_of("-c", _BARE_ONNX if runtime == "onnx" else IMPORTS[runtime])


def first_result(graph: Path, runtime: str, outputs: tuple[str, ...]) -> Cost:
    return cost_of("-c", _FIRST_RESULT, graph, runtime, *outputs)


def cpu_s_with_children(pid: int) -> float:
    """Of a running process, on Linux."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for task in tasks for child in task.read_text().split()]
    own_s = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return own_s + sum(map(cpu_s_with_children, children))
