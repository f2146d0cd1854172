"""A release's C program, built against today's kit, with the two files that its app shipped."""

import json
import re

import soundfile

from helpers import need, run
from kit_builds import build_c, call, can_build_c

from .doors import differences
from .test_stored_files import TOLERANCE


def _convert(explanation, **folders):
    """Runs the very command that the core names when it is given older files."""
    (command,) = re.findall(r"`edgeuq (.+)`", explanation)
    outcome = run(*(folders.get(word, word) for word in command.split()))
    assert outcome.exit_code == 0, outcome.output


def test_an_old_program_gets_the_old_answers_from_the_old_files(release, tmp_path):
    need(can_build_c(), "this needs a C compiler")
    program = build_c(release.kit, release.stored / "app.c")
    answers, take = release.read("answers.json")["kits"], tmp_path / "take.f32"
    assert answers
    for question, stored in answers.items():
        kit, audio = (release.stored / name for name in question.split())
        samples, rate = soundfile.read(audio, dtype="float32")
        samples.tofile(take)
        new = tmp_path / kit.name
        if not new.exists():
            refusal = call(*program, kit / "model.onnx", kit / "decision.bin", take, str(rate))
            _convert(refusal.stderr, FOLDER=kit, NEW_FOLDER=new)
        done = call(*program, new / "model.onnx", new / "decision.bin", take, str(rate))
        assert done.returncode == 0, done.stderr
        assert list(differences(stored, json.loads(done.stdout), TOLERANCE)) == [], question
