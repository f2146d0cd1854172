"""A year of nights: what each page, report and export costs, beside the same for a month."""

import datetime
import json
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from edgeuq_device.history.made_up import write_nights
from speed.processes import cost_of, cpu_s_with_children

_COUGHS_A_NIGHT = 548  # 200,020 in a year
_LAST = datetime.date(2026, 3, 1)
_PAGES = ("", "?night=2026-02-10", "nights", "api/nights", "report.html")
_ROUNDS = 3


def _costs(db):
    """Each page's CPU and wall time in the server, and each command's in a process of its own."""
    command = [sys.executable, "-m", "edgeuq", "serve", "--db", db, "--port", "0"]
    opener, costs = build_opener(ProxyHandler({})), {}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            for page in _PAGES:
                spent = []
                for _ in range(_ROUNDS):
                    cpu_s, began = cpu_s_with_children(server.pid), time.perf_counter()
                    with opener.open(url + page) as reply:
                        reply.read()
                    spent.append(
                        (cpu_s_with_children(server.pid) - cpu_s, time.perf_counter() - began)
                    )
                status = Path(f"/proc/{server.pid}/status").read_text()
                peak_mb = int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
                cpu_s, wall_s = map(max, zip(*spent, strict=True))
                costs[f"GET /{page}"] = {"wall_s": wall_s, "cpu_s": cpu_s, "peak_mb": peak_mb}
        finally:
            server.terminate()
    for flags in (["--report", db.with_suffix(".html")], ["--csv"], ["--fhir"]):
        costs[f"history {flags[0]}"] = cost_of(
            "-m", "edgeuq", "history", "--db", db, *flags
        )._asdict()
    return {what: {key: round(n, 2) for key, n in cost.items()} for what, cost in costs.items()}


def test_a_year_of_nights(benchmark, effort, leave_out, pytestconfig, tmp_path):
    """Writes year.json beside the report."""
    if effort == "glance":
        pytest.skip("a year of nights takes a minute")
    if sys.platform != "linux":
        leave_out("a year of nights", "Linux")
    histories = {
        name: write_nights(tmp_path / f"{name}.db", [_COUGHS_A_NIGHT] * nights, _LAST)
        for name, nights in (("month", 30), ("year", 365))
    }
    benchmark.group = "a year of nights"
    costs = benchmark.pedantic(lambda: {name: _costs(db) for name, db in histories.items()})
    (folder := Path(pytestconfig.option.report)).mkdir(parents=True, exist_ok=True)
    (folder / "year.json").write_text(json.dumps(costs, indent=1) + "\n")
    for what, year in costs["year"].items():
        assert year["peak_mb"] < costs["month"][what]["peak_mb"] + 10, what
