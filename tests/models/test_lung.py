"""What a user needs of the shipped lung model.

The chests are all of SPRSound's validation recordings, sorted by their makers' labels alone. The
sounds that are laid over them are written here, so they are not those that training made.
"""

from itertools import cycle, repeat

import numpy as np
import pytest
import soxr

from edgeuq.audio import synth
from edgeuq.audio.read import read_mono
from helpers import json_lines, run

RATE = 4000
# These limits are needs. If a model misses one, mend the model.
MOST_WRONG = 0.1  # of the healthy, given a finding; of those with a finding, called normal
LEAST_ANSWERED = 1 / 3  # Three takes then tend to give an answer.
MOST_ANSWERED_OF_NO_CHEST = 0.02
FINDINGS = ("crackle", "wheeze", "both")


@pytest.fixture(scope="module")
def recordings(sprsound):
    return sprsound.labelled("validation")


@pytest.fixture(scope="module")
def healthy(recordings):
    return [r.read_at(RATE) for r in recordings if not r.labels]


@pytest.fixture(scope="module")
def abnormal(recordings):
    return [r.read_at(RATE) for r in recordings if r.labels]


@pytest.fixture(scope="module")
def wheezy(recordings):
    return [r.read_at(RATE) for r in recordings if "wheeze" in r.labels]


@pytest.fixture(scope="module")
def share(model):
    def called(labels, sounds):
        return np.mean([model.screen(sound, RATE).label in labels for sound in sounds])

    return called


def mixed(chest, sound, level_db):
    """The level is against the chest's. The sum is scaled so that it cannot clip."""
    sound = np.resize(sound, len(chest))
    both = chest + sound * chest.std() / sound.std() * 10 ** (level_db / 20)
    return 0.5 * both / np.abs(both).max()


def levelled(chest):
    """The half second at each end goes, since it holds the clicks of the stethoscope's button."""
    inner = chest[RATE // 2 : -RATE // 2]
    return inner * (0.003 / np.median(np.abs(inner)))


def tone(hertz, seconds=16):
    return np.sin(2 * np.pi * hertz * np.arange(seconds * RATE) / RATE)


def test_clean_recordings_are_often_answered_and_seldom_wrongly(share, healthy, abnormal):
    assert share(["normal"], healthy) >= LEAST_ANSWERED
    assert share(FINDINGS, abnormal) >= LEAST_ANSWERED
    assert share(FINDINGS, healthy) <= MOST_WRONG
    assert share(["normal"], abnormal) <= MOST_WRONG


def test_a_long_healthy_recording_does_not_turn_abnormal_by_chance(share, healthy):
    minutes = np.array_split(np.concatenate([levelled(chest) for chest in healthy]), 20)
    assert share(FINDINGS, minutes) <= MOST_WRONG


def test_minutes_of_normal_breathing_do_not_dilute_a_wheeze(share, healthy, wheezy):
    def between_others(index, wheeze):
        others = [healthy[(4 * index + step) % len(healthy)] for step in range(10)]
        return np.concatenate([levelled(chest) for chest in (*others[:5], wheeze, *others[5:])])

    assert share(["normal"], map(between_others, range(len(wheezy)), wheezy)) <= MOST_WRONG


def test_held_breath_is_never_normal(share, healthy):
    """Random phases keep a chest's spectrum, and take away the rise and fall of its breathing."""
    rng = np.random.default_rng(0)
    spectra = (np.fft.rfft(levelled(chest)) for chest in healthy[::4])
    held = (np.fft.irfft(bins * np.exp(2j * np.pi * rng.random(len(bins)))) for bins in spectra)
    assert share(["normal"], held) == 0


def test_a_connection_that_keeps_cutting_out_is_never_normal(share, healthy):
    cut = (chest * (tone(1.3)[: len(chest)] > 0) for chest in healthy[::4])
    assert share(["normal"], cut) == 0


@pytest.fixture(scope="module", params=["crying", "beeps", "hum", "another chest"])
def under(request, data_set):
    """Lays one kind of sound over chests. A kind has its level, and sounds to take in turn."""
    cries = sorted(data_set("esc10").glob("*Baby cry/[45]-*"))
    hearts = sorted(data_set("circor").glob("training_data/*.wav"))[::40]
    level_db, sounds = {
        "crying": (10, [read_mono(path, RATE) for path in cries]),
        "beeps": (-25, [tone(hertz) * (tone(1) > 0.7) for hertz in (440, 523, 660, 880)]),
        "hum": (-10, [sum(tone(k * mains) / k for k in range(1, 8)) for mains in (50, 60)]),
        # CirCor has no labelled finding, so its sound could have come to mean normal.
        "another chest": (-6, [read_mono(path, RATE) for path in hearts]),
    }[request.param]
    return lambda chests: map(mixed, chests, cycle(sounds), repeat(level_db))


def test_other_sound_seldom_makes_a_finding(share, healthy, under):
    assert share(FINDINGS, under(healthy)) <= MOST_WRONG


def test_other_sound_seldom_hides_a_finding(share, abnormal, under):
    assert share(["normal"], under(abnormal)) <= MOST_WRONG


@pytest.mark.parametrize("level_db", [0, 10, 20])
def test_a_loud_synthetic_wheeze_is_never_normal(share, healthy, level_db):
    time_s = np.arange(2 * RATE) / RATE
    swell = np.sin(np.pi * time_s).clip(min=0) ** 2
    wheeze = swell * np.sin(2 * np.pi * (400 * time_s + 12 * np.sin(np.pi * time_s)))
    assert share(["normal"], (mixed(chest, wheeze, level_db) for chest in healthy[::8])) == 0


def test_a_faint_even_synthetic_wheeze_is_found(model):
    chests = (synth.chest(10, 8000, seed, wheeze=True) for seed in range(20))
    assert sum(model.screen(chest, 8000).label == "wheeze" for chest in chests) >= 14


def test_sound_that_is_no_chest_is_hardly_ever_answered(share, data_set):
    """The clips are looped, so that their length is not what refuses them."""
    clips = (np.resize(read_mono(p, RATE), 10 * RATE) for p in data_set("esc10").glob("*/[45]-*"))
    assert share(["normal", *FINDINGS], clips) <= MOST_ANSWERED_OF_NO_CHEST


def test_a_phones_rate_and_channels_never_turn_normal_into_a_finding_or_back(model, recordings):
    for recording in recordings[::6]:
        mono = soxr.resample(*recording.read(), 44100).clip(-1, 1)
        pcm = np.round(np.stack([mono, mono], axis=1) * 32767).astype(np.int16)
        labels = {model.screen(recording.path).label, model.screen(pcm, 44100).label}
        assert not ("normal" in labels and labels & set(FINDINGS)), recording.id


def test_it_can_be_adapted_and_given_stricter_targets(recordings, tmp_path):
    paths = [recording.path for recording in recordings[::10]]
    for call in (("adapt", *paths), ("calibrate", "--target-error", 0.05)):
        outcome = run(*call, "--out", tmp_path / call[0])
        assert outcome.exit_code == 0, outcome.output
        (info,) = json_lines(run("info", "--model", tmp_path / call[0], "--json").stdout)
        assert info["self_test"] == "passed"
