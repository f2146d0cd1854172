import pytest

from edgeuq.bundle.store import locate, read_bundle
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from helpers import REPO, run


@pytest.fixture(scope="session")
def pinned():
    """Bundles that never change, so that no test of a kit follows the shipped weights."""
    return {name: REPO / "tests/releases/2/bundles" / name for name in ("lung", "cough")}


@pytest.fixture(scope="session")
def kit(pinned, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    models = ("--model", pinned["lung"], "--model", pinned["cough"])
    outcome = run("export", "--kit", folder, *models, "--graph", "mediapipe")
    assert outcome.exit_code == 0, outcome.output
    return folder


@pytest.fixture(scope="session")
def model_folders(kit):
    return {"lung": kit, "cough": kit / "models/cough"}


@pytest.fixture(scope="module", params=["lung", "cough"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def bundle(name):
    return read_bundle(locate(name))


@pytest.fixture(scope="module")
def network(name):
    return load_checkpoint(locate_checkpoint(name)).network.for_export()
