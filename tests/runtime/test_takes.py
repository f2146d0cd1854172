import numpy as np
import pytest

import edgeuq
from edgeuq.audio.read import read_native
from edgeuq_training.augment.codecs import RESAVINGS
from helpers import RATE, chest, write_wav


def test_three_failed_takes_end_the_series_and_a_fourth_is_refused(model):
    takes = model.takes()
    answers = [takes.add(np.zeros(9 * RATE), RATE) for _ in range(3)]
    assert [answer.decision for answer in answers] == ["rerecord", "rerecord", "partial"]
    assert "no usable sound" in answers[-1].message
    with pytest.raises(edgeuq.EdgeUQError, match="3 takes"):
        takes.add(chest(), RATE)


def test_one_take_is_what_screen_says_whether_samples_or_a_stream(model):
    stream = model.stream(RATE)
    stream.push(chest())
    assert (
        model.takes().add(stream) == model.takes().add(chest(), RATE) == model.screen(chest(), RATE)
    )


def test_unreadable_audio_is_no_take(model):
    takes = model.takes()
    with pytest.raises(edgeuq.AudioError):
        takes.add(np.array([np.nan]), RATE)
    assert takes.add(chest(), RATE).takes == 1


def test_the_same_audio_again_is_one_take(model, sprsound):
    path = next(
        r.path
        for r in sprsound.labelled("validation")
        if model.screen(r.path).reason == "low_confidence"
    )
    takes = model.takes()
    first = takes.add(path)
    for resave in RESAVINGS.values():
        again = takes.add(*resave(*read_native(path)))
        assert (again.takes, again.decision, again.findings) == (1, "rerecord", first.findings)
        assert "same audio" in again.message


@pytest.mark.parametrize("cut_s", [0.013, 0.05, 1.7])
def test_a_trimmed_copy_is_one_take(model, sprsound, cut_s):
    for recording in [r for r in sprsound.labelled("validation") if r.duration_s > 9][::25]:
        takes, (samples, rate) = model.takes(), recording.read()
        if takes.add(samples, rate).reason in (None, "low_confidence"):
            assert takes.add(samples[round(cut_s * rate) :], rate).takes == 1, recording.id


@pytest.mark.filterwarnings("ignore::edgeuq.AudioWarning")
def test_files_that_were_cut_short_are_blamed_and_nobody_is_referred(model, tmp_path):
    takes = model.takes()
    for seed in range(3):
        whole = write_wav(tmp_path / "take.wav", chest(12, seed=seed)).read_bytes()
        result = takes.add(whole[: len(whole) * 9 // 10])
    assert (result.decision, result.cause, result.takes) == ("partial", "unread", 3)
    assert ("file" in result.message, "clinician" in result.message) == (True, False)


def test_different_recordings_of_one_patient_are_never_one_take(model, sprsound):
    recordings = sprsound.labelled("validation")[:60]
    for start in range(0, len(recordings), 3):
        takes = model.takes()
        assert [takes.add(r.path).takes for r in recordings[start : start + 3]] == [1, 2, 3]


def test_the_same_breathing_with_a_wheeze_in_it_is_a_new_take(model):
    takes = model.takes()
    takes.add(chest(), RATE)
    assert takes.add(chest(wheeze=True), RATE).label == "wheeze"


def streamed(model, samples):
    stream = model.stream(RATE)
    stream.push(samples)
    return stream


@pytest.mark.parametrize("gain", [0, 1000])
def test_one_stream_added_again_is_one_take(model, gain):
    takes, stream = model.takes(), streamed(model, (chest() * gain).clip(-1, 1))
    answers = [takes.add(stream) for _ in range(3)]
    assert [(answer.decision, answer.takes) for answer in answers] == [("rerecord", 1)] * 3
    assert "same audio" in answers[-1].message


def test_the_same_audio_through_new_streams_is_one_take(model):
    takes = model.takes()
    takes.add(chest(), RATE)
    assert [takes.add(streamed(model, chest())).takes for _ in range(2)] == [1, 1]


def test_another_models_stream_is_no_take(model, cough):
    with pytest.raises(edgeuq.EdgeUQError, match="another model's"):
        model.takes().add(streamed(cough, chest()))
