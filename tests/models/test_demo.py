from helpers import json_lines, run


def test_the_demo_shows_findings_prompts_and_a_week(model, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    *chests, _, noisy = json_lines(run("demo", "--json").stdout)
    answers = [line["label"] or line["reason"] for line in chests]
    assert answers[:4] == ["normal", "wheeze", "crackle", "cannot_rule_out"]
    assert answers[4:] == ["clipped", "unfamiliar", "attempts_exhausted"]
    assert (chests[3]["decision"], chests[3]["verdicts"]["wheeze"]) == ("partial", "absent")
    assert chests[0]["breaths_per_minute"] == 30  # The synthetic chest breathes every 2 s.
    assert {line["model"]["hash"] for line in chests} == {model.info.hash}
    assert noisy["label"] is None
    (page,) = tmp_path.glob("edgeuq-demo-*/*")
    assert "a made-up bedroom" in page.read_text("utf-8")
    assert "synthetic" in run("demo").stdout.splitlines()[0]


def test_the_demos_coughs_are_counted(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    *_, quiet, _ = json_lines(run("demo", "--json").stdout)
    assert quiet["label"] == "cough"
