import platform
import re
from importlib import metadata
from pathlib import Path
from statistics import median

import pytest

from edgeuq import BundleError
from edgeuq.bundle.store import locate, read_bundle
from speed.references import open_peers
from speed.report import write_report

_FIGURES = pytest.StashKey[dict]()


def _figures(config):
    return config.stash.setdefault(_FIGURES, {"rows": [], "core": [], "product": {}, "notes": []})


def pytest_generate_tests(metafunc):
    if "model" in metafunc.fixturenames:
        models = metafunc.config.option.model or ["lung", "cough"]
        for model in models:
            try:
                read_bundle(locate(model))
            except BundleError as error:
                pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)
        metafunc.parametrize("model", models, scope="session")


@pytest.fixture(scope="session")
def bundle(model):
    return read_bundle(locate(model))


@pytest.fixture(scope="session")
def effort(pytestconfig):
    return pytestconfig.option.effort


@pytest.fixture(scope="session")
def figures(pytestconfig):
    return _figures(pytestconfig)


@pytest.fixture
def note(figures, model, bundle):
    def add(**measured):
        own = figures["product"].setdefault(model, {"hash": bundle.hash})
        own |= {key: round(float(value), 4) for key, value in measured.items()}

    return add


def _left_out(figures, what, needs):
    text = f"Left out, for want of {needs}: {what}."
    if text not in figures["notes"]:
        figures["notes"].append(text)
    return text


@pytest.fixture
def leave_out(figures):
    return lambda what, needs: pytest.skip(_left_out(figures, what, needs))


@pytest.fixture
def beside_peers(benchmark, effort, figures, note):
    """Note the medians of a measurement that takes turns with the peers, so that a busy machine
    slows all alike.
    """
    peers, needs = open_peers()
    for need in needs:
        _left_out(figures, "a peer", need)

    def run(measure, cpu_key, prefix):
        def take_turns():
            ours = measure()
            theirs = {name: peer.cpu_ms_a_second(20) for name, peer in peers.items()}
            rounds.append(ours | {f"times_{name}": ours[cpu_key] / theirs[name] for name in peers})
            note(**{f"{name}_cpu_ms": cpu_ms for name, cpu_ms in theirs.items()})

        benchmark.group, rounds = "the whole product", []
        benchmark.pedantic(take_turns, rounds=1 if effort == "glance" else 5)
        medians = {key: median(row[key] for row in rounds) for key in rounds[0]}
        note(**{prefix + key: value for key, value in medians.items()})
        return medians

    return run


def _machine():
    cpu = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    name = re.search(r"^(?:model name|Model)\s*: (.+)", cpu, re.MULTILINE)
    parts = [name[1] if name else platform.processor(), platform.machine()]
    parts += sorted({"avx2", "avx512f", "avx512_vnni", "avx_vnni", "asimddp"} & set(cpu.split()))
    for package in ("onnxruntime", "ai-edge-litert", "silero-vad", "ten-vad"):
        parts += [f"{package} {found.version}" for found in metadata.distributions(name=package)]
    return ", ".join(dict.fromkeys(filter(None, parts)))


def pytest_terminal_summary(terminalreporter, config):
    figures = _figures(config)
    if figures["rows"] or figures["core"] or figures["product"]:
        if config.option.effort == "glance":
            figures["notes"].append("This is a glance: too few rounds to rely on.")
        path = write_report({"machine": _machine(), **figures}, Path(config.option.report))
        terminalreporter.write_line(f"\n{path.read_text('utf-8')}\nReport: {path}")
