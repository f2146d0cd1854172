"""A WAV header, for what FFmpeg takes on trust: the size, the rate, and 24 bits in 4 bytes."""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgeuq.audio.source import Source
from edgeuq.errors import AudioError

PCM, FLOAT = 1, 3
MAX_HEADER_BYTES = 1 << 20
_USUAL_HEADER_BYTES = 4096
_EXTENSIBLE = 0xFFFE
_PCM_CODECS = {8: "pcm_u8", 16: "pcm_s16le", 24: "pcm_s24le", 32: "pcm_s32le"}
_USUAL_RATES_HZ = (4000, 8000, 11025, 16000, 22050, 24000, 32000, 44100, 48000, 88200, 96000)


class WavHeader(NamedTuple):
    code: int  # of the sample format
    channels: int
    rate: int
    bytes_per_s: int
    frame_bytes: int
    bits: int
    start: int  # of the audio
    size: int  # of the audio, if the recorder came back to write it

    @property
    def pcm_codec(self) -> str | None:
        """FFmpeg's name for the samples, if they are whole numbers."""
        bits = 32 if self.is_24_in_32 else -(-self.bits // 8) * 8
        return _PCM_CODECS.get(bits) if self.code == PCM and self.channels else None

    @property
    def is_24_in_32(self) -> bool:
        return (self.code, self.bits, self.frame_bytes) == (PCM, 24, 4 * self.channels)


def is_wav(head: bytes) -> bool:
    return head.startswith((b"RIFF", b"RF64", b"BW64")) and head[8:12] == b"WAVE"


def read_header(source: Source) -> WavHeader | None:
    head = source.peek(0, _USUAL_HEADER_BYTES)
    return parse_header(head) or (
        parse_header(source.peek(0, MAX_HEADER_BYTES)) if is_wav(head) else None
    )


def parse_header(head: bytes) -> WavHeader | None:
    """Return the header, or None unless `head` holds all of one.

    Raises AudioError if it states two rates.
    """
    at, chunks = 12, dict[bytes, bytes]()
    while is_wav(head) and at + 8 <= len(head):
        name, size = struct.unpack_from("<4sI", head, at)
        at += 8
        if name == b"data":
            described = chunks.get(b"fmt ", b"").ljust(26, b"\0")
            code, *fields, subtype = struct.unpack_from("<HHIIHH8xH", described)
            size = int.from_bytes(chunks[b"ds64"][8:16], "little") if b"ds64" in chunks else size
            header = WavHeader._make([subtype if code == _EXTENSIBLE else code, *fields, at, size])
            _check_rate(header)
            return header
        chunks[name] = head[at : at + size]
        at += size + size % 2
    return None


def _check_rate(header: WavHeader) -> None:
    """Compare the rate with the bytes a second, which say it again."""
    width = -(-header.bits // 8)
    if header.code not in (PCM, FLOAT) or not header.channels * width:
        return
    # Many programs work out the bytes a second for the wrong channels or width, or in bits.
    slips = {n * size for n in (1, 2, header.channels) for size in (1, 2, 4, width, header.bits)}
    other = header.bytes_per_s / (header.channels * (4 if header.is_24_in_32 else width))
    if other in _USUAL_RATES_HZ and all(header.bytes_per_s != header.rate * n for n in slips):
        raise AudioError(
            f"the WAV header gives two sample rates, {header.rate} and {other:.0f} Hz, so the "
            "recorder wrote it wrongly: save the recording again at the rate at which it sounds "
            "right"
        )


def from_24_in_32(words: NDArray[np.int32]) -> NDArray[np.int32]:
    """Bring samples in the low 3 bytes of 4, as `arecord -f S24_LE` writes them, to full scale."""
    samples = words << 8
    if not ((words == samples >> 8) | (words >> 24 == 0)).all():
        raise AudioError(
            "the samples are said to be 24 bits in 4 bytes (S24_LE), but the fourth byte is not "
            "padding: record as S16_LE, S24_3LE or S32_LE"
        )
    return samples
