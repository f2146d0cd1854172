import platform
import re
from importlib import metadata
from pathlib import Path

import pytest

from edgeuq import BundleError
from edgeuq.bundle.store import locate, read_bundle
from speed.report import write_report

_FIGURES = pytest.StashKey[dict]()


def _figures(config):
    return config.stash.setdefault(_FIGURES, {"rows": [], "product": {}, "notes": []})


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
def leave_out(figures):
    def skip(what, needs):
        note = f"Left out, for want of {needs}: {what}."
        if note not in figures["notes"]:
            figures["notes"].append(note)
        pytest.skip(note)

    return skip


def _machine():
    cpu = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    name = re.search(r"^(?:model name|Model)\s*: (.+)", cpu, re.MULTILINE)
    parts = [name[1] if name else platform.processor(), platform.machine()]
    parts += sorted({"avx2", "avx512f", "avx512_vnni", "avx_vnni", "asimddp"} & set(cpu.split()))
    for package in ("onnxruntime", "ai-edge-litert", "silero-vad"):
        parts += [f"{package} {found.version}" for found in metadata.distributions(name=package)]
    return ", ".join(dict.fromkeys(filter(None, parts)))


def pytest_terminal_summary(terminalreporter, config):
    figures = _figures(config)
    if figures["rows"] or figures["product"]:
        if config.option.effort == "glance":
            figures["notes"].append("This is a glance: too few rounds to rely on.")
        path = write_report({"machine": _machine(), **figures}, Path(config.option.report))
        terminalreporter.write_line(f"\n{path.read_text('utf-8')}\nReport: {path}")
