"""Training from end to end, with a tiny network on synthetic audio."""

import json
import re
import shutil

import pytest
import torch

import edgeuq
from edgeuq.bundle.store import locate
from edgeuq.errors import DataError
from edgeuq_export.parity import INT8_LIMITS, Limits
from edgeuq_training.bundling import publish
from edgeuq_training.nn.checkpoint import load_checkpoint
from edgeuq_training.reports.html import html_report
from helpers import TINY_RECIPE, TINY_TEACHERS, run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("train")
    (folder / "tiny.toml").write_text(TINY_RECIPE + TINY_TEACHERS)
    return folder


@pytest.fixture(scope="module")
def command(synthetic_sprsound):
    return lambda *arguments: run(*arguments, env={"EDGEUQ_DATA": str(synthetic_sprsound.parent)})


@pytest.fixture(scope="module")
def trained(folder, command):
    outcome = command("train", folder / "tiny.toml", "--out", folder / "bundle")
    assert outcome.exit_code == 0, outcome.output
    return outcome


def test_train_ends_with_a_bundle_that_has_learned(trained, folder, command):
    model = edgeuq.load(folder / "bundle")
    report = json.loads((folder / "bundle/evaluation.json").read_text())
    assert report["figures"]["auroc"]["value"] > 0.8
    assert model.info.hash in (folder / "bundle/MODEL_CARD.md").read_text()
    assert "has no esc10 or coswara" in trained.stderr
    assert trained.stderr.count("wider, epoch 1 of 1") == 2
    assert float(re.search(r"tiny, epoch 3 of 3: .* any ([\d.]+)", trained.stderr)[1]) > 0.8
    files = ("--model", folder / "bundle", "--checkpoint", folder / "bundle.pt")
    again = command("evaluate", *files, "--json", "--out", folder / "new/report.json")
    assert (
        json.loads(again.stdout) == json.loads((folder / "new/report.json").read_text()) == report
    )
    assert {path.stat().st_mode & 0o777 for path in (folder / "new").iterdir()} == {0o600}
    assert (folder / "new/report.html").read_bytes() == (folder / "bundle.html").read_bytes()


def test_every_class_has_evidence_after_training(trained, folder, material):
    network, task = load_checkpoint(folder / "bundle.pt").network.eval(), material.manifest.task
    for index, name in enumerate(task.classes):
        own = [r for r in material.manifest.labelled("test") if task.class_of(r.labels) == name]
        sounds = torch.stack([torch.from_numpy(r.read_at(4000))[:24576] for r in own])
        assert network(sounds).alpha[..., index].median() > 1.5, name


def test_export_remakes_the_bundle_from_its_checkpoint(trained, folder, command):
    command(
        "export", folder / "bundle.pt", "--out", folder / "again.edgeuq", "--split", "validation"
    )
    assert edgeuq.load(folder / "again.edgeuq").info == edgeuq.load(folder / "bundle").info


def test_a_failed_parity_check_stops_the_export(trained, folder, command, monkeypatch):
    monkeypatch.setitem(INT8_LIMITS, "alpha", Limits(mean=1e-6, worst=1e-6))
    outcome = command("export", folder / "bundle.pt", "--out", folder / "failed")
    assert outcome.exit_code == 1
    assert "does not match torch: alpha is off" in outcome.stderr
    assert not (folder / "failed").exists()


def test_an_error_in_evaluation_leaves_the_old_bundle(trained, folder, command, monkeypatch):
    def fail(*_):
        raise DataError("a recording went missing")

    out = shutil.copytree(locate("cough"), folder / "earlier")
    before = {path.name: path.read_bytes() for path in out.iterdir()}
    monkeypatch.setattr(publish, "evaluate", fail)
    assert "went missing" in command("export", folder / "bundle.pt", "--out", out).stderr
    assert {path.name: path.read_bytes() for path in out.iterdir()} == before


def test_another_models_checkpoint_is_not_compared(trained, folder, command):
    assert (
        "is not the checkpoint" in command("evaluate", "--checkpoint", folder / "bundle.pt").stderr
    )


def test_a_damaged_or_newer_checkpoint_is_named(trained, folder, tmp_path):
    (tmp_path / "cut.pt").write_bytes((folder / "bundle.pt").read_bytes()[:5000])
    with pytest.raises(DataError, match=r"cut\.pt is damaged"):
        load_checkpoint(tmp_path / "cut.pt")
    torch.save({"format_version": 4}, tmp_path / "new.pt")
    with pytest.raises(DataError, match="upgrade"):
        load_checkpoint(tmp_path / "new.pt")


def test_the_page_is_whole_and_holds_the_figures(trained, folder):
    page = (folder / "bundle.html").read_text(encoding="utf-8")
    report = json.loads((folder / "bundle/evaluation.json").read_text())
    assert page == html_report(report)
    assert f"<b>{report['figures']['auroc']['value']:.3f}</b>" in page
    assert {link[:5] for link in re.findall(r'(?:src|href)="([^"]*)"', page)} == {"data:", "#part"}


def test_only_the_small_encoder_is_trained_into_a_bundle(command, tmp_path):
    (tmp_path / "r.toml").write_text(TINY_RECIPE + '[encoder]\nkind = "pase"')
    outcome = command("train", tmp_path / "r.toml", "--out", tmp_path / "bundle")
    assert "name this one under [[teachers]]" in outcome.stderr
