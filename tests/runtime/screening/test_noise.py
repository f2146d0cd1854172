"""The noise gate, on scripted levels. Every scene is played through two gains."""

from dataclasses import replace

import numpy as np
import pytest

from edgeuq.screening.counting.noise import NoiseGate
from edgeuq.screening.gates import RawWindow


@pytest.fixture(params=[0, -45], ids="gain {}".format)
def play(request, cough):
    """Return whether each window, about a second apart, ends up judged. The margin is 15 dB."""
    spec = replace(cough._screener.spec, noise_margin_db=15)
    framing, gain_db = spec.framing, request.param

    def judged(count, noise_db, coughs=None, sounds=None, check_db=None):
        gate, flags = NoiseGate(spec, check_db and check_db + gain_db), []
        for index in range(count):
            own_db = noise_db(index) if callable(noise_db) else noise_db
            levels_db = np.full(framing.window_samples // framing.stride_samples, float(own_db))
            frames = np.zeros((framing.window_frames, 1))
            if level_db := {**(coughs or {}), **(sounds or {})}.get(index):
                levels_db[framing.pad_strides + 5 :][:10] = level_db
                frames[5:15] = 0.999 * (index in (coughs or {}))
            window = RawWindow(index * framing.hop_frames, 0, 0, None, levels_db + gain_db)
            hidden, vouched = gate.hides(window, frames)
            flags[len(flags) - vouched :] = [True] * vouched
            flags.append(not hidden)
            if not hidden:
                gate.interrupt()
        judged.moved = gate.moved
        return np.array(flags)

    return judged


def every(step, level_db, start=0, end=10_000):
    return dict.fromkeys(range(start, end, step), level_db)


def test_with_nothing_heard_nothing_is_judged(play):
    assert not play(300, -60).any()


def test_a_sound_check_judges_a_quiet_night_from_its_start_and_not_a_fan(play):
    judged = play(600, lambda i: -60 if i < 300 else -40, check_db=-30)
    assert (judged[:300].all(), judged[300:].any()) == (True, False)


def test_one_bout_beside_the_microphone_vouches_for_half_a_minute_on_each_side(play):
    judged = play(600, -40, coughs=every(1, -5, 100, 108))
    assert judged[75:135].all()
    assert judged.sum() <= 70


def test_one_loud_cough_does_not_set_the_usual_level(play):
    coughs = every(40, -35, end=300) | {130: -5}
    judged = play(600, lambda i: -60 if i < 300 else -40, coughs)
    assert (judged[:300].all(), judged[300:].any()) == (True, False)


def test_the_loud_coughs_that_a_fan_leaves_do_not_raise_it(play):
    coughs = every(40, -35, end=200) | every(20, -15, start=210)
    assert not play(2000, lambda i: -60 if i < 200 else -40, coughs)[200:].any()


def test_a_few_faint_coughs_do_not_keep_a_quiet_room_from_being_judged(play):
    coughs = every(40, -55, end=120) | every(40, -30, start=130)
    assert play(900, -60, coughs)[400:].all()


def test_a_sleepers_small_sounds_get_a_quiet_night_judged(play):
    assert play(5000, -60, sounds=every(600, -44))[1200:].all()


def test_an_appliance_that_pauses_takes_nothing_from_the_small_sounds(play):
    judged = play(900, lambda i: -100 if i % 60 > 54 else -60, sounds=every(60, -40, start=10))
    assert judged[130:].all()


def test_a_loud_fan_that_pauses_does_not_vouch_for_itself(play):
    judged = play(900, lambda i: -80 if i % 60 > 54 else -40)
    assert not judged[np.arange(900) % 60 <= 54].any()


def test_doors_in_a_quiet_room_do_not_vouch_for_a_fan(play):
    sounds = every(60, -5, end=300)
    assert not play(900, lambda i: -60 if i < 300 else -40, sounds=sounds)[300:].any()


def test_coughs_that_are_close_to_the_noise_outweigh_other_sounds(play):
    assert not play(900, -40, every(50, -34, start=25), sounds=every(50, -10))[130:].any()


@pytest.mark.parametrize(("level_db", "moved"), [(-33, False), (-48, True), (-12, True)])
def test_coughs_unlike_the_sound_checks_suggest_that_the_microphone_moved(play, level_db, moved):
    judged = play(300, -60, every(40, level_db), check_db=-30)
    assert (play.moved, judged[-1]) == (moved, level_db > -45)
