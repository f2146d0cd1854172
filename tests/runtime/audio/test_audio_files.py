"""Audio as it arrives: every format, broken files, odd channels and folders."""

import shutil
import struct
import subprocess
import sys
import warnings

import numpy as np
import pytest
import soundfile
import soxr
from hypothesis import given, settings
from hypothesis import strategies as st

import edgeuq
from edgeuq.audio.read import describe_audio, read_native
from helpers import RATE, chest, json_lines, run, write_wav

pytestmark = pytest.mark.filterwarnings("error::edgeuq.AudioWarning")
WHEEZE = chest(wheeze=True) * 8


def assert_as_clean(model, result):
    assert result.label == "wheeze"
    assert result.findings == pytest.approx(model.screen(WHEEZE, RATE).findings, abs=0.08)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.wav", "-c:a pcm_u8"),
        ("a.wav", "-c:a pcm_s24le -ac 2"),  # which ffmpeg writes as extensible
        ("a.wav", "-c:a pcm_s32le"),
        ("a.wav", "-c:a pcm_f64le"),
        ("a.wav", "-rf64 always"),
        ("a.opus", ""),
        ("a.mp3", "-b:a 96k -write_xing 0"),
    ],
)
def test_what_recorders_save(model, encode, name, options):
    assert_as_clean(model, model.screen(encode(name, options)))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("phone.m4a", "-c:a aac -b:a 128k"),
        ("safari.m4a", "-c:a aac -ac 2 -movflags frag_keyframe+empty_moov"),
        ("chrome.webm", "-c:a libopus -live 1"),
        ("android.aac", "-b:a 128k"),
        ("tagged.aac", "-b:a 128k -write_id3v2 1 -metadata title=chest"),
        ("lossless.caf", "-c:a alac"),
        ("video.mov", "-f lavfi -i testsrc=s=32x32:r=2:d=12 -b:a 128k"),
        ("video.mkv", "-f lavfi -i testsrc=s=32x32:r=2:d=12 -c:a flac"),
    ],
)
def test_what_phones_and_browsers_save(model, encode, tmp_path, name, options):
    assert_as_clean(
        model, model.screen(shutil.copy(encode(name, options), tmp_path / "-x: 1%.wav"))
    )


def test_an_mp3_is_read_whole_and_with_no_click_between_blocks(encode, tmp_path):
    loud_start = soxr.resample(WHEEZE, RATE, 44100)
    loud_start[:44100] += np.random.default_rng(0).normal(0, 0.1, 44100)
    source = write_wav(tmp_path / "a.wav", loud_start, 44100)
    stated = encode("stated.mp3", "-q:a 4", source)
    assert np.allclose(read_native(stated)[0], soundfile.read(stated)[0], atol=1e-5)
    unstated = encode("unstated.mp3", "-q:a 4 -write_xing 0", source)
    assert describe_audio(unstated).duration_s == pytest.approx(10, abs=0.1)


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg", "a.mp3", "a.aiff", "a.webm"])
def test_a_truncated_file_gives_what_it_has_with_a_warning(model, encode, tmp_path, name):
    whole = encode(name).read_bytes()
    (tmp_path / name).write_bytes(whole[: int(len(whole) * 0.8) | 1])
    with pytest.warns(edgeuq.AudioWarning, match="truncated"):
        result = model.screen(tmp_path / name)
    assert (result.label, result.end_s) == ("wheeze", pytest.approx(7.5, abs=1))


def test_an_m4a_that_lost_its_index_says_so(model, encode, tmp_path):
    (tmp_path / "a.m4a").write_bytes(encode("a.m4a").read_bytes()[:30000])
    with pytest.raises(edgeuq.AudioError, match="lost its index"):
        model.screen(tmp_path / "a.m4a")


@pytest.mark.parametrize("size", [0, 0xFFFFFFFF, 0x7FFFFFFF, 16000])
def test_an_unfinished_header_is_mended_in_memory(model, tmp_path, size):
    path = write_wav(tmp_path / "a.wav", WHEEZE)
    clean, content = model.screen(path), bytearray(path.read_bytes())
    struct.pack_into("<I", content, 4, min(size + 36, 0xFFFFFFFF))
    struct.pack_into("<I", content, 40, size)
    path.write_bytes(content)
    with pytest.warns(edgeuq.AudioWarning, match=r"unfinished; 10\.0 s"):
        assert model.screen(path) == clean
    assert path.read_bytes() == content
    outcome = run("screen", path, "--json")
    assert (outcome.exit_code, json_lines(outcome.stdout)[0]["label"]) == (0, "wheeze")
    assert outcome.stderr.startswith(f"Warning: {path}: the WAV header is unfinished")


@pytest.mark.parametrize(
    "tail",
    [
        b"LIST" + struct.pack("<I", 9000) + b"x" * 9000,
        b"ID3\3\0\0\0\0\x40\0" + b"x" * 8192,
        bytes(9000),
    ],
    ids=["chunk", "tag", "padding"],
)
def test_what_follows_the_audio_is_not_taken_for_more(tmp_path, tail):
    path = write_wav(tmp_path / "a.wav", WHEEZE)
    clean = describe_audio(path)
    path.write_bytes(path.read_bytes() + tail)
    assert describe_audio(path) == clean


@pytest.mark.parametrize(
    "other",
    [
        np.zeros_like(WHEEZE),
        np.ones_like(WHEEZE),
        -WHEEZE,
        np.random.default_rng(0).normal(0, 3e-5, len(WHEEZE)),
    ],
    ids=["zeros", "stuck", "inverted", "hiss"],
)
def test_a_dead_or_inverted_channel_changes_nothing(model, tmp_path, other):
    mono = model.screen(WHEEZE, RATE)
    assert model.screen(np.stack([WHEEZE, other], axis=1), RATE) == mono
    path = write_wav(tmp_path / "a.wav", np.stack([other, WHEEZE], axis=1), subtype="FLOAT")
    assert model.screen(path).findings == pytest.approx(mono.findings, abs=0.01)
    assert np.allclose(np.abs(read_native(path)[0]), np.abs(WHEEZE))


def test_a_large_offset_on_faint_sound_changes_nothing(model):
    assert_as_clean(model, model.screen(WHEEZE / 50 + 0.4, RATE))


def test_a_folder_stands_for_its_audio(tmp_path):
    for name in ("take10.wav", "take2.WAV", "deeper/a.flac"):
        write_wav(tmp_path / "night" / name, WHEEZE[:RATE])
    (tmp_path / "night/._take2.wav").write_text("a side file")
    (tmp_path / "night/notes.txt").write_text("no audio")
    (tmp_path / "bare").mkdir()
    outcome = run("screen", tmp_path / "night", tmp_path / "bare", "--json")
    *screened, bare = json_lines(outcome.stdout)
    names = [line["file"].removeprefix(f"{tmp_path}/night/") for line in screened]
    assert names == ["deeper/a.flac", "take2.WAV", "take10.wav"]
    assert (outcome.exit_code, "folder" in bare["error"]) == (1, True)


def test_a_folder_scan_names_what_it_skipped(tmp_path):
    for name in ("a.wav", ".hidden.wav", ".old/b.wav", "../elsewhere/c.wav"):
        write_wav(tmp_path / "night" / name, WHEEZE[:RATE])
    for name in (*(f"{i}.txt" for i in range(12)), "z.dat", ".DS_Store"):
        (tmp_path / "night" / name).write_text("no audio")
    (tmp_path / "night/link").symlink_to(tmp_path / "elsewhere")
    outcome = run("screen", tmp_path / "night", "--json")
    assert (outcome.exit_code, len(json_lines(outcome.stdout))) == (0, 1)
    for name in (".hidden.wav", ".old/", "link/", "9.txt and 2 more", "z.dat"):
        assert name in outcome.stderr
    assert "DS_Store" not in outcome.stderr


# Less those that libsndfile cannot write, and Opus, which FFmpeg always gives at 48 kHz.
LIBSNDFILE = [
    (container, subtype)
    for container in sorted(set(soundfile.available_formats()) - {"RAW", "SD2"})
    for subtype in soundfile.available_subtypes(container)
    if subtype not in ("DWVW_12", "MPEG_LAYER_I", "MPEG_LAYER_II", "OPUS")
    and (container, subtype) != ("WAV", "MPEG_LAYER_III")
]


def test_every_format_of_libsndfile_gives_its_samples_or_is_named(tmp_path):
    refused = set()
    for container, subtype in LIBSNDFILE:
        path = tmp_path / "a"
        soundfile.write(path, WHEEZE[:RATE], RATE, subtype, format=container)
        with soundfile.SoundFile(path) as file:
            file.seekable = lambda: False
            expected, rate = file.read(RATE, "float32"), file.samplerate
            name = f"{file.format_info}, {file.subtype_info}"
        try:
            samples, own_rate = read_native(path)
        except edgeuq.AudioError as error:
            assert name in str(error)
            refused.add((container, subtype))
            continue
        exact = subtype.startswith(("PCM", "ALAC", "FLOAT", "DOUBLE"))
        assert own_rate == rate, name
        assert np.abs(samples[:RATE] - expected).max() <= (0 if exact else 0.01), name
    assert ("MAT5", "PCM_16") in refused
    usual = {"WAV", "WAVEX", "RF64", "W64", "AIFF", "CAF", "FLAC", "OGG", "MP3"}
    assert all(sub.startswith(("G72", "NMS", "DWVW")) for kind, sub in refused if kind in usual)


def test_files_that_ffmpeg_alone_would_misread(encode, tmp_path):
    def saved(samples, **options):
        soundfile.write(tmp_path / "a", samples, RATE, "PCM_16", **({"format": "WAV"} | options))
        return (tmp_path / "a").read_bytes()

    like_mp3 = np.frombuffer(
        encode("a.mp3", "-b:a 96k -write_xing 0").read_bytes()[45:20045], "<i2"
    )
    assert np.array_equal(read_native(saved(like_mp3))[0] * 32768, like_mp3)
    clean = read_native(saved(WHEEZE))[0]
    tagged = b"ID3\3\0\0\0\0\1\0" + bytes(128) + saved(WHEEZE)
    assert np.array_equal(read_native(tagged)[0], clean)
    unfinished = bytearray(saved(WHEEZE, format="AIFF"))
    for size in (0, 8):
        struct.pack_into(">I", unfinished, unfinished.index(b"SSND") + 4, size)
        with pytest.warns(edgeuq.AudioWarning, match="unfinished"):
            assert np.array_equal(read_native(unfinished)[0], clean)
    with pytest.raises(edgeuq.AudioError, match="big-endian"):
        read_native(saved(WHEEZE, endian="BIG"))


def test_a_playlist_cannot_have_another_file_opened(model, tmp_path):
    write_wav(tmp_path / "a.wav", WHEEZE)
    (tmp_path / "list.wav").write_text(f"ffconcat version 1.0\nfile '{tmp_path}/a.wav'\n")
    with pytest.raises(edgeuq.AudioError, match="not an audio file"):
        model.screen(tmp_path / "list.wav")


def test_no_decoder_is_imported_until_a_file_is_read():
    script = (
        "import sys, numpy, edgeuq; edgeuq.load().stream(8000).push(numpy.ones(40000)); "
        "sys.exit(bool({'av', 'soundfile'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.fixture(scope="module")
def seeds(tmp_path_factory, encode):
    folder = tmp_path_factory.mktemp("fuzz")
    files = [
        write_wav(folder / "a.wav", WHEEZE[:5000]),
        encode("short.mp3", "-t 0.3 -write_xing 0"),
        *(encode(f"short.{kind}", "-t 0.3") for kind in ("flac", "ogg", "m4a", "webm", "aac")),
    ]
    return folder / "mangled", [path.read_bytes() for path in files]


BYTES = st.binary(max_size=4) | st.sampled_from([b"\xff" * 4, bytes(4), b"data", b"LIST"])


@settings(max_examples=500)
@given(
    st.integers(0, 6),
    st.lists(st.tuples(st.integers(0, 60) | st.integers(0, 9000), BYTES), max_size=3),
    st.integers(0, 12000),
)
def test_a_mangled_header_gives_audio_or_a_plain_error(seeds, seed, edits, length):
    path, content = seeds[0], bytearray(seeds[1][seed])
    for at, new in edits:
        content[at : at + len(new)] = new
    path.write_bytes(content[:length])
    with warnings.catch_warnings(action="ignore", category=edgeuq.AudioWarning):
        try:
            samples, _ = read_native(path)
        except edgeuq.AudioError:
            return
    assert np.isfinite(samples).all()
    assert len(samples) <= 100 * length
