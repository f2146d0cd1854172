import io
import os
import time

import numpy as np
import pytest
import soundfile

from edgeuq.screening.monitor.items import Chunk, Gap, Opened
from edgeuq_device.capture import pipe
from edgeuq_device.capture.pipe import Layout, read_pipe
from helpers import json_lines, run

MONO = Layout(16000, 1, "<i2")


class Trickle(io.BytesIO):
    def read(self, _size):
        return super().read(7)


def samples_of(items):
    return np.concatenate([item.samples for item in items if isinstance(item, Chunk)])


def wav(samples, rate, subtype="PCM_16", container="WAV"):
    content = io.BytesIO()
    soundfile.write(content, samples, rate, subtype, format=container)
    return content.getvalue()


def test_a_pipe_may_cut_a_sample_in_two(capsys):
    pcm = np.arange(20, dtype="<i2").reshape(10, 2)
    items = read_pipe(Trickle(pcm.tobytes() + b"x"), Layout(8000, 2, "<i2"), True)
    np.testing.assert_array_equal(samples_of(items) * 32768, pcm)
    assert "1 byte(s) into a frame" in capsys.readouterr().err


@pytest.mark.parametrize("container", ["WAV", "WAVEX", "RF64"])
@pytest.mark.parametrize("subtype", ["PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT"])
@pytest.mark.parametrize("raw", [MONO, None])
def test_a_wav_header_wins_over_the_flags(subtype, container, raw):
    stereo = np.arange(-20, 20).reshape(-1, 2) / 128
    items = list(read_pipe(Trickle(wav(stereo, 48000, subtype, container)), raw, True))
    assert [item.sample_rate for item in items if isinstance(item, Opened)][-1] == 48000
    np.testing.assert_array_equal(samples_of(items), stereo)


@pytest.mark.parametrize(("name", "width"), [("s24le", 3), ("s24-32le", 4)])
def test_raw_24_bits(name, width):
    whole = np.arange(-20, 20, dtype="<i4")[:, None] * 100_001
    content = Trickle(whole.view(np.uint8)[:, :width].tobytes())
    items = read_pipe(content, Layout(8000, 1, pipe.PCM_FORMATS[name]), False)
    np.testing.assert_array_equal(samples_of(items) * 2**23, whole)


def test_the_command_uses_the_header():
    content = wav(np.zeros((48000 * 4, 2)), 48000)
    outcome = run("monitor", "--input", "-", "--rate", 16000, "--json", input=content)
    assert json_lines(outcome.stdout)[-1]["end_s"] == 4


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (wav(np.zeros(99), 8000, "ULAW"), "must be 8 to 32-bit PCM"),
        (wav(np.zeros(99), 8000)[:30], "ended inside its WAV header"),
        (wav(np.zeros(99), 8000, container="FLAC"), "only WAV and raw PCM"),
        (bytes(99), "needs --rate"),
    ],
    ids=["ulaw", "cut", "flac", "raw"],
)
def test_what_cannot_be_read_is_not_taken_for_samples(content, words):
    outcome = run("monitor", "--input", "-", input=content)
    assert (outcome.exit_code > 0, words in outcome.stderr) == (True, True)


def test_a_live_pipe_that_stalls_is_a_gap_as_long_as_the_stall(monkeypatch):
    monkeypatch.setattr(pipe, "STALL_S", 0.2)
    monkeypatch.setattr(pipe, "_POLL_S", 0.05)
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "wb", buffering=0) as sink:
        sink.write(bytes(3200))
        items, began = read_pipe(source, MONO, may_be_live=True), time.monotonic()
        assert [type(next(items)) for _ in "12"] == [Opened, Chunk]
        gaps = [next(items) for _ in range(4)]
        assert all("no audio" in gap.message for gap in gaps)
        sink.write(bytes(3200))
        while isinstance(item := next(items), Gap):
            gaps.append(item)
        lost_s = sum(gap.seconds for gap in gaps)
        assert 0.3 < lost_s <= time.monotonic() - began - 0.1
