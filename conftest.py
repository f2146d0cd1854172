"""The options of the tests and the benchmark. pytest reads options only from the root."""

import pytest


def pytest_addoption(parser):
    group = parser.getgroup("edgeuq", "edgeuq's tests and benchmark")
    group.addoption(
        "--large-downloads",
        action="store_true",
        help="also test the ResNet-50 and wav2vec 2.0 teachers, which are about 480 MB",
    )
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


def pytest_collection_modifyitems(config, items):
    large = [item for item in items if item.get_closest_marker("large_download")]
    if large and not config.option.large_downloads:
        config.hook.pytest_deselected(items=large)
        items[:] = [item for item in items if item not in large]
