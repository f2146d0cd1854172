"""A release's C program, built against today's kit, with the two files that its app shipped."""

import json

import soundfile

from helpers import need
from kit_builds import build_c, call, can_build_c

from .doors import differences
from .test_stored_files import TOLERANCE


def test_an_old_program_gets_the_old_answers_from_the_old_files(release, tmp_path):
    need(can_build_c(), "this needs a C compiler, and the tools that scripts/test installs")
    program = build_c(release.kit, release.stored / "app.c")
    answers, take = release.read("answers.json")["kits"], tmp_path / "take.f32"
    assert answers
    for question, stored in answers.items():
        kit, audio = (release.stored / name for name in question.split())
        samples, rate = soundfile.read(audio, dtype="float32")
        samples.tofile(take)
        done = call(*program, kit / "model.onnx", kit / "decision.bin", take, str(rate))
        assert done.returncode == 0, done.stderr
        assert list(differences(stored, json.loads(done.stdout), TOLERANCE)) == [], question
