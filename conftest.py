"""The benchmark's options. pytest reads options only from the root."""

import pytest


def pytest_addoption(parser):
    group = parser.getgroup("edgeuq", "edgeuq's benchmark")
    group.addoption("--benchmark", action="store_true", help="run benchmarks/, not the tests")
    group.addoption(
        "--model",
        action="append",
        metavar="NAME|PATH",
        help="a model or bundle to measure; may be repeated (default: lung and cough)",
    )
    group.addoption(
        "--report", default="benchmark-report", metavar="FOLDER", help="where the report goes"
    )
    group.addoption(
        "--effort",
        choices=["glance", "usual", "full"],
        default="usual",
        help="glance only shows that it runs; full adds ten hours of audio",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    if not config.option.benchmark:
        return
    if not config.pluginmanager.hasplugin("benchmark"):
        raise pytest.UsageError('--benchmark needs the benchmark extra: pip install ".[benchmark]"')
    config.option.benchmark_only = True
    if config.args_source != pytest.Config.ArgsSource.ARGS:
        config.args = [str(config.rootpath / "benchmarks")]
