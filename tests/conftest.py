"""`pytest --benchmark` loads this file too, where torch and hypothesis may be missing."""

import fcntl
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import edgeuq
from edgeuq.data.download import data_root
from edgeuq.screening.screener import load_screener
from helpers import REPO, TINY_RECIPE, need, write_sprsound

if find_spec("hypothesis"):
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25)
    settings.load_profile("seeded")

if find_spec("torch"):
    import torch

    from edgeuq_training.config.recipe import read_recipe
    from edgeuq_training.datasets.catalogue import read_dataset
    from edgeuq_training.datasets.splits import assign_splits
    from edgeuq_training.datasets.sprsound import read_sprsound
    from edgeuq_training.train.run import TrainingRun


@pytest.fixture(scope="session")
def model():
    return edgeuq.load("lung")


@pytest.fixture(scope="session")
def screener():
    return load_screener("lung")


@pytest.fixture(scope="session")
def data_set():
    """Gives a real data set's folder, unpacked from ../shared if the data folder lacks it."""

    def folder(name):
        path, unpack = data_root() / name, REPO.parent / "shared/data/unpack.py"
        # The other half of the suite may be unpacking this set, and its folder is then not whole.
        with Path(__file__).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists() and unpack.exists():
                subprocess.run([sys.executable, unpack, data_root(), name], check=True)
        need(path.exists(), f"the {name} recordings are neither in {data_root()} nor ../shared")
        return path

    return folder


@pytest.fixture(scope="session")
def sprsound(data_set):
    return assign_splits(read_sprsound(data_set("sprsound")), read_recipe("lung").data)


@pytest.fixture(scope="session")
def synthetic_sprsound(tmp_path_factory):
    return write_sprsound(tmp_path_factory.mktemp("synthetic") / "sprsound")


@pytest.fixture(scope="session")
def tiny_recipe(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "tiny.toml"
    path.write_text(TINY_RECIPE)
    return read_recipe(str(path))


@pytest.fixture
def material(tiny_recipe, synthetic_sprsound, tmp_path):
    manifest = assign_splits(read_sprsound(synthetic_sprsound), tiny_recipe.data)
    return TrainingRun(manifest, {}, tmp_path / "work", torch.device("cpu"))


@pytest.fixture(scope="session")
def cough():
    return edgeuq.load("cough")


@pytest.fixture(scope="session")
def cough_sets(data_set):
    names = ("coughvid", "coswara", "esc10", "ami-cough", "covid19-cough")
    (root,) = {data_set(name).parent for name in names}
    return read_dataset(read_recipe("cough"), root)
