"""All of a file is read, or the result says what was not."""

import io
import os
import struct
import threading
import warnings

import av
import numpy as np
import pytest

import edgeuq
from edgeuq.audio import packets
from edgeuq.audio.decode import decode
from edgeuq.audio.read import open_audio, read_native
from edgeuq.audio.source import Source
from helpers import RATE, chest, json_lines, run, write_wav

KINDS = {
    "wav": "",
    "aiff": "",
    "flac": "",
    "ogg": "",
    "opus": "",
    "mp3": "",
    "bare.mp3": "-write_xing 0 -id3v2_version 0 -q:a 4",
    "aac": "",
    "m4a": "-movflags faststart",
    "safari.m4a": "-movflags frag_keyframe+empty_moov -frag_duration 1000000",
    "webm": "",
    "chrome.webm": "-live 1",
}
COMPRESSED = [kind for kind in KINDS if kind not in ("wav", "aiff")]
JUNK = np.random.default_rng(0).bytes(20_000)


@pytest.fixture
def saved(encode):
    def content(kind, options="-ar 16000"):
        return encode(f"a.{kind}", f"{options} {KINDS[kind]}").read_bytes()

    return content


def read(content):
    """Give the seconds that came out, and the losses."""
    losses = []
    with warnings.catch_warnings(action="ignore"), open_audio(content, losses) as (rate, blocks):
        return sum(map(len, blocks)) / rate, losses


def about(seconds):
    return pytest.approx(seconds, abs=0.35)


@pytest.mark.parametrize("kind", KINDS)
def test_joined_files_are_read_whole(saved, kind):
    first, unlike = saved(kind), saved(kind, "-t 4 -ac 2")
    assert read(first + first + first) == (about(30), [])
    assert read(first + unlike) == (about(14), [])
    assert read(unlike + first) == (about(14), [])
    assert read(first + saved("wav")) == (about(20), [])
    assert read(first + saved("mp3")) == (about(20), [])


@pytest.mark.parametrize("kind", KINDS)
def test_bytes_after_the_end_are_reported_but_tags_and_padding_are_not(saved, kind):
    content = saved(kind)
    seconds, (loss,) = read(content + JUNK)
    assert (seconds, "bytes could not be read" in loss.text) == (about(10), True)
    assert read(content + bytes(9000)) == (about(10), [])
    assert read(content + b"TAG" + b"x" * 125) == (about(10), [])


@pytest.mark.parametrize("kind", ["wav", "flac", "mp3"])
def test_a_tag_with_a_picture_is_no_loss(saved, kind):
    tag = b"APETAGEX" + struct.pack("<II16x", 2000, len(JUNK)) + JUNK
    assert read(saved(kind) + tag) == (about(10), [])


@pytest.mark.parametrize("filling", [bytes(len(JUNK)), JUNK], ids=["zeros", "noise"])
@pytest.mark.parametrize("kind", COMPRESSED)
def test_a_bad_stretch_is_reported_and_ends_the_reading(saved, kind, filling):
    content = bytearray(saved(kind))
    at, size = len(content) // 3, min(len(content) // 6, len(filling))
    content[at : at + size] = filling[:size]
    seconds, losses = read(content)
    assert sum(loss.seconds for loss in losses) > 0.8 * 10 * size / len(content)
    assert 1.5 < seconds < 4


@pytest.mark.parametrize("kind", [kind for kind in COMPRESSED if kind != "safari.m4a"])
def test_a_bad_stretch_just_after_the_header_is_reported(saved, kind):
    content = bytearray(saved(kind))
    with av.open(io.BytesIO(content)) as file:
        at = next(file.demux()).pos - (16 if "webm" in kind else 0)
    content[at : len(content) // 3] = bytes(len(content) // 3 - at)
    try:
        assert sum(loss.seconds for loss in read(content)[1]) > 1.5
    except edgeuq.AudioError as error:
        assert "damaged" in str(error)


@pytest.mark.parametrize("kind", ["mp3", "flac", "m4a"])
def test_cover_art_is_no_loss(encode, kind):
    cover = (
        "-f lavfi -i testsrc2=s=256x256:r=1:d=1 -map 0 -map 1 -c:v png -disposition:v attached_pic"
    )
    assert read(encode(f"cover.{kind}", cover).read_bytes() * 2) == (about(20), [])


def test_no_sample_from_a_bad_sector_is_used(saved):
    content = bytearray(saved("flac"))
    clean = read_native(content)[0]
    content[len(content) // 4 : len(content) // 4 + 512] = bytes(512)
    with pytest.warns(edgeuq.AudioWarning, match=r"damaged.*; [12]\.\d s of audio was recovered"):
        samples = read_native(content)[0]
    assert np.array_equal(samples, clean[: len(samples)])


def test_a_pause_in_a_browsers_recording_is_no_damage(encode):
    paused = encode("paused.webm", "-af asetpts=PTS+gt(T\\,5)*20/TB")
    assert read(paused) == (about(10), [])


def test_a_wav_is_read_past_4_gib(tmp_path, monkeypatch):
    """The file is sparse. Large packets of 64 channels keep this quick."""
    monkeypatch.setattr(packets, "_PCM_PACKET_BYTES", 1 << 20)
    frame, size = 64 * 8, 0xFFFFFFFF
    head = (b"RIFF", size, b"WAVEfmt ", 16, 3, 64, RATE, RATE * frame, frame, 64, b"data", size)
    with (tmp_path / "a.wav").open("wb") as file:
        file.write(struct.pack("<4sI8sIHHIIHH4sI", *head))
        file.seek(44 + 2**32)
        file.write(np.full(64 * RATE, 0.25).tobytes())
    with (tmp_path / "a.wav").open("rb") as file:
        losses, frames = [], 0
        for piece in decode(Source(file, 0), losses):
            frames += len(piece.samples)
    assert (frames, piece.samples[-1, -1]) == (2**32 // frame + RATE, 0.25)
    assert not any(loss.seconds for loss in losses)


def test_an_unfinished_rf64_is_read(encode):
    content = bytearray(encode("a.wav", "-rf64 always").read_bytes())
    content[20:44] = bytes(24)
    seconds, losses = read(content)
    assert (seconds, any(loss.seconds for loss in losses)) == (10, False)


def test_a_second_track_is_reported(encode):
    seconds, (loss,) = read(encode("two.m4a", "-map 0 -map 0"))
    assert (seconds, "second sound track" in loss.text) == (about(10), True)


@pytest.mark.parametrize("kind", ["mp4", "mkv", "avi", "ts"])
def test_a_videos_pictures_are_no_loss(encode, kind):
    for order in ("-map 0 -map 1", "-map 1 -map 0"):
        video = encode(f"a.{kind}", f"-f lavfi -i testsrc2=s=96x96:r=10:d=9 {order}")
        assert read(video) == (about(10), [])


def test_an_m4a_whose_first_packet_is_no_sound_is_read(saved):
    content = bytearray(saved("m4a"))
    with av.open(io.BytesIO(content)) as file:
        first = next(file.demux())
    content[first.pos : first.pos + first.size] = b"\x14\x08".ljust(first.size, b"\xff")
    assert read(content)[0] == about(10)


@pytest.fixture
def clear(tmp_path, model):
    """A recording that the model calls normal."""
    samples = chest(15) * 8
    assert model.screen(samples, RATE).label == "normal"
    return write_wav(tmp_path / "clear.wav", samples)


def test_joined_files_are_screened_as_their_samples_are(model, encode, clear, saved):
    parts = [encode("a.flac", "", clear).read_bytes(), saved("flac", f"-ar {RATE}")]
    samples = np.concatenate([read_native(part)[0] for part in parts])
    assert model.screen(b"".join(parts)) == model.screen(samples, RATE)


@pytest.mark.filterwarnings("ignore::edgeuq.AudioWarning")
def test_an_unread_part_rules_out_normal_but_not_a_finding(model, encode, clear, saved):
    content = clear.read_bytes()
    two_tracks = encode("two.mka", "-map 0 -map 0 -c:a flac", clear)
    for audio in (content + JUNK, content[: len(content) * 3 // 4], two_tracks):
        result = model.screen(audio)
        assert (result.decision, result.label, result.reason) == ("rerecord", None, "poor_quality")
        assert len(result.unread) == 1
        assert "could not be read" in result.message
        assert model.examine(dict.fromkeys("abcd", result)).label is None
    result = model.screen(saved("wav") + JUNK)
    assert (result.label, len(result.unread)) == ("wheeze", 1)
    assert "could not be read" in result.message


@pytest.mark.filterwarnings("ignore::edgeuq.AudioWarning")
def test_a_whole_copy_answers_after_a_take_that_was_partly_read(model, clear):
    takes = model.takes()
    assert takes.add(clear.read_bytes() + JUNK).decision == "rerecord"
    result = model.takes(takes.to_dict()).add(clear)
    assert (result.label, result.takes) == ("normal", 2)


def test_the_command_says_what_was_not_read(clear):
    clear.write_bytes(clear.read_bytes() + JUNK)
    outcome = run("screen", clear, "--json")
    assert "20,000 bytes" in json_lines(outcome.stdout)[0]["unread"][0]
    assert "20,000 bytes" in outcome.stderr
    summary = json_lines(run("monitor", "--input", clear, "--json").stdout)[-1]
    assert (summary["label"], summary["cause"]) == (None, "unread")


class Upload:
    """As a web framework gives a request's body: it can only be read."""

    def __init__(self, content):
        self.read = io.BytesIO(content).read


def test_bytes_and_file_objects_give_what_the_path_gives(model, encode):
    path = encode("a.m4a")  # Its index is at its end.
    content, expected = path.read_bytes(), model.screen(path)
    offset = io.BytesIO(b"form data" + content)
    offset.seek(9)
    with path.open("rb") as file:
        for audio in (
            content,
            bytearray(content),
            memoryview(content),
            file,
            offset,
            Upload(content),
        ):
            assert model.screen(audio) == expected
        assert not file.closed


def test_what_is_no_binary_file_says_what_is_wanted(model, clear):
    spent = io.BytesIO()
    spent.write(clear.read_bytes())
    with clear.open() as text:
        for audio, words in (
            (b"", "empty"),
            (spent, r"seek\(0\)"),
            (text, '"rb"'),
            (JUNK, "not an"),
        ):
            with pytest.raises(edgeuq.AudioError, match=words):
                model.screen(audio)
    with pytest.raises(edgeuq.AudioError, match="frombuffer"):
        model.screen(bytes(16000), RATE)
    for chunk in (bytes(16000), bytearray(16000), memoryview(bytes(16000))):
        with pytest.raises(edgeuq.AudioError, match="frombuffer"):
            model.stream(RATE).push(chunk)


@pytest.mark.parametrize("kind", ["wav", "flac", "ogg", "mp3"])
def test_a_pipe_gives_audio_before_it_ends(saved, kind):
    content, heard = saved(kind), threading.Event()
    reading, writing = os.pipe()

    def write():
        with open(writing, "wb") as pipe:  # noqa: PTH123
            pipe.write(content[: len(content) * 9 // 10])
            pipe.flush()
            if heard.wait(20):
                pipe.write(content[len(content) * 9 // 10 :])

    threading.Thread(target=write).start()
    with open(reading, "rb") as pipe, open_audio(pipe) as (rate, blocks):  # noqa: PTH123
        frames = len(next(blocks))
        heard.set()
        assert (frames + sum(map(len, blocks))) / rate == about(10)


@pytest.mark.parametrize("kind", ["ogg", "mp3", "aac", "flac"])
def test_a_pipe_is_read_on_past_a_join_and_past_damage(saved, kind):
    content = saved(kind)
    assert read(Upload(content)) == (about(10), [])
    assert read(Upload(content + content))[0] == pytest.approx(20, abs=0.7)
    at = len(content) // 3
    seconds, losses = read(Upload(content[:at] + JUNK[:3000] + content[at + 3000 :]))
    assert (seconds > 5, bool(losses)) == (True, True)


@pytest.mark.parametrize(
    ("raised", "expected"), [(KeyboardInterrupt, KeyboardInterrupt), (OSError, edgeuq.AudioError)]
)
def test_what_is_raised_in_the_middle_of_a_read_is_not_swallowed(saved, raised, expected):
    class Failing(io.BytesIO):
        def read(self, count):
            if self.tell() > 100_000:
                raise raised
            return super().read(count)

    with pytest.raises(expected):
        read(Failing(saved("wav")))
