import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import edgeuq
from edgeuq.audio.windows import Windower
from helpers import RATE, chest


def results_of(model, rate, chunks):
    stream = model.stream(sample_rate=rate)
    results = [result for chunk in chunks for result in stream.push(chunk)] + stream.flush()
    return results, stream.summary()


@given(
    rate=st.sampled_from([4000, 8000, 11025, 16000, 44100, 48000]),
    gains=st.lists(st.sampled_from([0.3, 1.0, 40.0]), min_size=1, max_size=3),
    cuts=st.lists(st.floats(0, 1), max_size=40),
)
def test_chunking_changes_nothing(model, rate, gains, cuts):
    audio = chest(9.7, rate, seed=1, wheeze=True)[:, None] * np.float32(gains)
    chunks = np.split(audio, sorted(int(cut * len(audio)) for cut in cuts))
    results, summary = results_of(model, rate, chunks)
    assert len(results) == 6
    assert (results, summary) == results_of(model, rate, [audio])
    assert summary == model.screen(audio, rate)


def test_one_sample_at_a_time(model):
    audio = chest(4.2, 4000, seed=1)
    assert results_of(model, 4000, audio[:, None]) == results_of(model, 4000, [audio])


def test_the_caller_may_reuse_its_buffer(model):
    audio, buffer = chest(8), np.zeros(100, np.float32)

    def refills():
        for chunk in audio.reshape(-1, 100):
            buffer[:] = chunk
            yield buffer

    assert results_of(model, RATE, refills()) == results_of(model, RATE, [audio])


def test_a_bad_chunk_loses_nothing(model):
    audio, stream = chest(), model.stream(RATE)
    stream.push(audio[:30000])
    with pytest.raises(edgeuq.AudioError, match="non-finite"):
        stream.push(np.append(audio, np.nan))
    stream.push(audio[30000:])
    stream.flush()
    assert stream.summary() == model.screen(audio, RATE)


def test_a_flushed_stream_takes_no_more(model):
    stream = model.stream(RATE)
    assert stream.flush() == stream.flush() == []
    with pytest.raises(edgeuq.EdgeUQError, match="flushed"):
        stream.push(chest(1))


def test_a_stream_stops_saying_normal_when_the_sound_stops(model):
    results, _ = results_of(model, RATE, [chest(12), np.zeros(8 * RATE)])
    assert all(r.label == "normal" for r in results if 6 < r.end_s < 12)
    assert {r.reason for r in results if r.start_s > 11} == {"silent"}


@given(length=st.integers(0, 40000))
def test_windows_are_the_audio_and_reach_its_end(screener, length):
    framing = screener.spec.framing
    audio = np.random.default_rng(0).uniform(-0.5, 0.5, (length, 1)).astype(np.float32)
    windows = list(Windower(framing, framing.sample_rate).windows([audio]))
    assert bool(windows) == (length >= framing.window_samples)
    starts = [window.first_frame * framing.stride_samples for window in windows]
    for start, window in zip(starts, windows, strict=True):
        expected = audio[start : start + framing.window_samples, 0]
        np.testing.assert_allclose(window.samples, expected, atol=1e-6)
    if windows:
        assert all(0 < step <= framing.hop_samples for step in np.diff(starts))
        assert length - starts[-1] - framing.window_samples < framing.stride_samples


def test_a_gap_moves_later_times_and_no_window_spans_it(model):
    stream = model.stream(RATE)
    before = stream.push(chest(10, RATE, 0)) + stream.gap(20, 2 * RATE)
    after = stream.push(chest(10, 2 * RATE, 1)) + stream.flush()
    assert max(result.end_s for result in before) == pytest.approx(10, abs=0.1)
    assert min(result.start_s for result in after) == pytest.approx(30, abs=0.1)
    assert stream.summary().end_s == 40
    assert stream.summary().judged_s <= 20.1


@pytest.mark.parametrize("gap", [(-1,), (np.nan,), (np.inf,), (1, 0)])
def test_a_bad_gap_leaves_the_stream_as_it_was(model, gap):
    stream, audio = model.stream(RATE), chest(10, RATE, 0)
    stream.push(audio[:RATE])
    with pytest.raises(edgeuq.AudioError):
        stream.gap(*gap)
    stream.push(audio[RATE:])
    stream.flush()
    assert stream.summary() == model.screen(audio, RATE)
