import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import edgeuq
from edgeuq.bundle.store import locate, write_bundle
from helpers import RATE, chest, run

FILES = ["manifest.json", "model.onnx", "familiarity.npz", "self_test.npz", "calibration.npz"]


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(locate("lung"), tmp_path / "copy")


def edit_manifest(folder, **changes):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize("name", ["folder", "one.edgeuq"])
def test_a_stored_bundle_gives_the_same_result_and_can_be_replaced(screener, model, tmp_path, name):
    for _ in range(2):
        write_bundle(screener.bundle, tmp_path / name, {})
    assert [path.name for path in tmp_path.iterdir()] == [name]
    stored = edgeuq.load(tmp_path / name).screen(chest(), RATE)
    assert replace(stored, model=model.info) == model.screen(chest(), RATE)


def test_a_zipped_folder_with_a_manifest_saved_on_windows_loads(model, copy):
    manifest = copy / "manifest.json"
    manifest.write_text(manifest.read_text(), encoding="utf-8-sig", newline="\r\n")
    archive = shutil.make_archive(str(copy), "zip", copy.parent, copy.name)
    assert edgeuq.load(archive).info == model.info


@pytest.mark.parametrize("name", FILES)
def test_a_cut_or_missing_file_is_named(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:-40])
    with pytest.raises(edgeuq.BundleError, match=f"damaged.*{name}"):
        edgeuq.load(copy)
    (copy / name).unlink()
    with pytest.raises(edgeuq.BundleError, match=f"{name} is missing"):
        edgeuq.load(copy)


def test_a_changed_setting_is_damage(copy):
    edit_manifest(copy, min_judged_s=1)
    with pytest.raises(edgeuq.BundleError, match="does not match its hash"):
        edgeuq.load(copy)


def test_a_newer_bundle_asks_for_an_upgrade(copy):
    edit_manifest(copy, format_version=99, something_new=True)
    with pytest.raises(edgeuq.BundleError, match=r"newer.*version 99.*upgrade"):
        edgeuq.load(copy)


def test_an_unknown_name_lists_the_models():
    with pytest.raises(edgeuq.BundleError, match=r"no model 'lungs'.*lung"):
        edgeuq.load("lungs")


@given(place=st.floats(0, 1, exclude_max=True), bit=st.integers(0, 7))
def test_a_flipped_bit_never_gives_another_model(screener, tmp_path_factory, place, bit):
    path = tmp_path_factory.mktemp("flip") / "one.edgeuq"
    write_bundle(screener.bundle, path, {})
    whole = edgeuq.load(path).info
    content = bytearray(path.read_bytes())
    content[int(place * len(content))] ^= 1 << bit
    path.write_bytes(content)
    try:
        assert edgeuq.load(path).info == whole
    except edgeuq.BundleError as error:
        assert "damaged" in str(error)


def test_the_users_files_are_never_replaced(screener, copy):
    (copy / "notes.txt").write_text("mine")
    for path in (copy, copy / "notes.txt"):
        with pytest.raises(edgeuq.BundleError, match="not just a bundle"):
            write_bundle(screener.bundle, path, {})
    assert (copy / "notes.txt").read_text() == "mine"


def test_info_fails_when_the_self_test_does(screener, tmp_path):
    assert json.loads(run("info", "--json").stdout)["self_test"] == "passed"
    wrong = {**screener.bundle.self_test, "alpha": screener.bundle.self_test["alpha"] * 2}
    write_bundle(replace(screener.bundle, self_test=wrong), tmp_path / "b", {})
    outcome = run("info", "--model", tmp_path / "b")
    assert outcome.exit_code == 1
    assert "self-test failed for alpha" in outcome.stderr
