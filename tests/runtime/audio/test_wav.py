"""What recorders put in a WAV header, read from a file, a named pipe and standard input."""

import io
import struct

import numpy as np
import pytest

import edgeuq
from edgeuq.audio.read import open_audio
from edgeuq_device.capture.pipe import read_pipe
from edgeuq_device.capture.sources import Chunk

pytestmark = pytest.mark.filterwarnings("error::edgeuq.AudioWarning")
WHOLE = np.random.default_rng(0).integers(-(2**21), 2**21, (4000, 2)).astype("<i4")
PCM_GUID = bytes.fromhex("0100000000001000800000aa00389b71")


def wav(pcm, bits, rate=16000, bytes_per_s=None, frame_bytes=None, valid_bits=None):
    channels, own_frame_bytes = pcm.shape[1], pcm[0].nbytes
    bytes_per_s = rate * own_frame_bytes if bytes_per_s is None else bytes_per_s
    fields = (channels, rate, bytes_per_s, frame_bytes or own_frame_bytes, bits)
    described = struct.pack("<HHIIHH", 0xFFFE if valid_bits else 1, *fields)
    described += struct.pack("<HHI", 22, valid_bits, 0) + PCM_GUID if valid_bits else b""
    chunks = b"WAVEfmt " + struct.pack("<I", len(described)) + described
    chunks += b"data" + struct.pack("<I", pcm.nbytes) + pcm.tobytes()
    return b"RIFF" + struct.pack("<I", len(chunks)) + chunks


class Unseekable(io.BytesIO):
    def seekable(self):
        return False


@pytest.fixture(params=["file", "named pipe", "standard input"])
def read(request):
    def samples(content):
        if request.param == "standard input":
            items = read_pipe(Unseekable(content), None, may_be_live=False)
            return np.concatenate([item.samples for item in items if isinstance(item, Chunk)])
        with open_audio(content if request.param == "file" else Unseekable(content)) as (_, blocks):
            return np.concatenate(list(blocks))

    return samples


@pytest.mark.parametrize("channels", [1, 2])
def test_24_bits_in_4_bytes(read, channels):
    whole = WHOLE[:, :channels]
    for content in (
        wav(whole, 24),
        wav(whole & 0xFFFFFF, 24),
        wav(whole << 8, 32, valid_bits=24),
    ):
        np.testing.assert_array_equal(read(content), whole / 2**23)
    from_16_bits = whole & ~0xFF
    np.testing.assert_array_equal(read(wav(from_16_bits, 24)), from_16_bits / 2**23)


def test_24_bits_at_the_other_end_are_refused_by_name(read):
    with pytest.raises(edgeuq.AudioError, match="24 bits in 4 bytes"):
        read(wav(WHOLE << 8, 24))


@pytest.mark.parametrize(("stated", "true"), [(44100, 16000), (16000, 48000), (48000, 44100)])
def test_a_header_with_two_rates_is_refused(read, stated, true):
    with pytest.raises(edgeuq.AudioError, match=f"two sample rates, {stated} and {true} Hz"):
        read(wav(WHOLE[:, :1].astype("<i2"), 16, stated, bytes_per_s=2 * true))


@pytest.mark.parametrize(
    ("channels", "slip"),
    [
        (1, {"frame_bytes": 4}),  # SPRSound
        (1, {"bytes_per_s": 4 * 16000}),
        (2, {"bytes_per_s": 2 * 16000}),
        (1, {"bytes_per_s": 16 * 16000}),
        (1, {"bytes_per_s": 0}),
    ],
)
def test_a_slip_in_the_headers_arithmetic_is_no_wrong_rate(read, channels, slip):
    pcm = WHOLE[:, :channels].astype("<i2")
    np.testing.assert_array_equal(read(wav(pcm, 16, **slip)), pcm / 2**15)
