"""One pass of ours against its rivals."""

import time
from dataclasses import asdict, replace
from functools import cache

import numpy as np
import pytest

from edgeuq import EdgeUQError
from edgeuq.inference.backend import BACKENDS
from speed import processes
from speed.contenders import OURS, contenders
from speed.report import RUNTIMES

_LEAST_ROUNDS, _MOST_ROUNDS, _BUDGET_S = 100, 600, 0.5
_bare_mb = cache(lambda runtime: processes.bare_runtime(runtime).peak_mb)


def _seconds(call):
    began = time.thread_time()
    call()
    return time.thread_time() - began


# A pass has one thread, and its CPU time leaves out the turns of other programs.
@pytest.mark.benchmark(timer=time.thread_time)
@pytest.mark.parametrize("contender", contenders(BACKENDS), ids=str)
def test_pass(benchmark, model, bundle, contender, effort, figures, leave_out, tmp_path):
    runtime, reference = contender.runtime, replace(contender, method=OURS)
    try:
        file = contender.file(bundle)
        run, ours = contender.start(bundle, file), reference.start(bundle, reference.file(bundle))
    except (ModuleNotFoundError, EdgeUQError):
        needs = "onnx" if runtime == "onnx" else "ai-edge-litert"
        leave_out(f"rows on {RUNTIMES[runtime]}", needs)
    first = run()
    assert all(np.isfinite(part).all() for part in (first if isinstance(first, list) else [first]))

    # A shared machine's speed drifts, so each round is set against a pass of ours just before it.
    ours_s, cpu_s = [], []

    def set_up():
        ours()
        ours_s.append(_seconds(ours))
        began = time.thread_time()
        run()  # which also warms the caches for the timed pass
        cpu_s.append(time.thread_time() - began)

    rounds = int(np.clip(_BUDGET_S / _seconds(run), _LEAST_ROUNDS, _MOST_ROUNDS))
    benchmark.group = f"{model} on {RUNTIMES[runtime]}"
    benchmark.pedantic(run, setup=set_up, rounds=3 if effort == "glance" else rounds)
    times_s = np.array(benchmark.stats.stats.data)

    (graph := tmp_path / "graph").write_bytes(file)
    starts = [
        processes.first_result(graph, runtime, contender.outputs())
        for _ in range(3 if effort == "full" else 1)
    ]
    first_s, _, peak_mb = np.median(starts, axis=0)
    measured = {
        "median_ms": 1000 * np.median(times_s),
        "p99_ms": 1000 * np.percentile(times_s, 99),
        "times_ours": 1 if contender == reference else np.median(times_s / ours_s),
        "cpu_ms_a_second": 1000 * np.mean(cpu_s) / bundle.spec.framing.hop_s,
        "peak_mb": peak_mb,
        "above_bare_mb": peak_mb - _bare_mb(runtime),
        "file_kb": len(file) / 1000,
        "first_result_ms": 1000 * first_s,
    }
    figures["rows"].append(
        {"model": model, **asdict(contender), "generated": not contender.is_shipped()}
        | {key: round(float(value), 3) for key, value in measured.items()}
        | {"parameters": contender.parameters(bundle)}
    )
