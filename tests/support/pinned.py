"""Fixtures that put release 2's models in place of the shipped ones.

A test of rules or plumbing must not depend on today's weights. A conftest imports these.
"""

import pytest

import edgeuq
from edgeuq.bundle import store
from edgeuq.screening.screener import load_screener
from helpers import REPO

RELEASE_2 = REPO / "tests/releases/2"
BUNDLES = RELEASE_2 / "bundles"


@pytest.fixture(scope="session")
def model():
    return edgeuq.load(BUNDLES / "lung")


@pytest.fixture(scope="session")
def screener():
    return load_screener(BUNDLES / "lung")


@pytest.fixture(scope="session")
def cough():
    return edgeuq.load(BUNDLES / "cough")


@pytest.fixture(scope="module", autouse=True)
def packaged_models(tmp_path_factory):
    """In this process, the names `lung` and `cough` mean release 2's. A child needs `--model`."""
    folder = tmp_path_factory.mktemp("models")
    for name in ("lung", "cough"):
        (folder / name).symlink_to(BUNDLES / name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "_PACKAGED", folder)
        yield
