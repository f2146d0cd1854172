"""Where a file ends and what follows it, which FFmpeg does not say.

Tags, indexes and padding hold no sound. Any other byte that the decoder left might.
"""

import re
import struct

from edgeuq.audio.source import Source

_FILE_START = re.compile(
    rb"(RIFF|RIFX|RF64)....WAVE|FORM....AIF|fLaC[\0\x80]\0\0|OggS\0\x02|caff\0\x01|\0\0\0.ftyp"
    rb"|\x1a\x45\xdf\xa3|riff\x2e\x91|#!AMR|ID3[\2-\4]\0|APETAGEX",
    re.DOTALL,
)
_CHUNK_NAME = re.compile(rb"[A-Za-z_(][\w )]{3}")
# The name and size that head a chunk of each format.
_CHUNK_HEADS = {"wav": "<4sI", "avi": "<4sI", "aiff": ">4sI", "caf": ">4sQ", "w64": "<4s12xQ"}
_SEGMENT = b"\x18\x53\x80\x67"
_SEARCHED_BYTES = 1 << 20


def next_file(source: Source, start: int, count: int) -> int | None:
    """Find where another file begins among `count` bytes, if one does."""
    found = _FILE_START.search(source.peek(start, min(count, _SEARCHED_BYTES) + 12))
    return start + found.start() if found and found.start() < count else None


def container_end(source: Source, container: str, last_packet_end: int) -> int:
    """Return the end of the formats that keep an index after their audio."""
    if container == "matroska" and (at := source.peek(0, 128).find(_SEGMENT) + 4) > 3:
        head = source.peek(at, 8).ljust(8, b"\xff")
        width = min(8, 9 - head[0].bit_length())
        end = at + width + int.from_bytes(head[:width]) % (1 << 7 * width)
        unknown = int.from_bytes(head[:width]) + 1 == 2 << 7 * width
        return last_packet_end if unknown else max(last_packet_end, min(end, source.size))
    return max(_past_boxes(source) if container == "mov" else 0, last_packet_end)


def first_mp4(source: Source) -> Source:
    """Cut off a second MP4 file, whose fragments FFmpeg would decode with the first's settings."""
    end = _past_boxes(source)
    return source.before(end) if end and source.peek(end + 4, 4) == b"ftyp" else source


def _past_boxes(source: Source) -> int:
    at = 0
    while _CHUNK_NAME.fullmatch((head := source.peek(at, 16))[4:8]):
        size = int.from_bytes(head[:4]) or source.size - at
        size = int.from_bytes(head[8:]) if size == 1 else size
        if (at and head[4:8] == b"ftyp") or not 8 <= size <= source.size - at:
            break
        at += size
    return at


def past_tag(source: Source, at: int) -> int:
    """Skip an ID3 or APE tag, if one starts here."""
    head = source.peek(at, 32)
    if re.match(rb"ID3[\2-\4]\0.[\0-\x7f]{4}", head, re.DOTALL):
        return at + 10 + sum(byte << 7 * i for i, byte in enumerate(head[9:5:-1]))
    if head.startswith(b"APETAGEX"):
        return at + 32 + int.from_bytes(head[12:16], "little")
    return at + 128 if head.startswith(b"TAG") else at


def past_metadata(source: Source, at: int, container: str) -> int:
    """Skip the tags, chunks and zeros from `at` on, up to the file's end or to something else."""
    while at < source.size and (after := _past_one(source, at, container)) > at:
        at = after
    return min(at, source.size)


def _past_one(source: Source, at: int, container: str) -> int:
    if (after := past_tag(source, at)) > at or next_file(source, at, 1) is not None:
        return after
    head = source.peek(at, 24).ljust(24, b"\xff")
    if layout := _CHUNK_HEADS.get(container):
        name, size = struct.unpack_from(layout, head)
        end = at + size + (0 if container == "w64" else struct.calcsize(layout))
        if _CHUNK_NAME.fullmatch(name) and name not in (b"data", b"SSND") and end <= source.size:
            return end
    if head[0]:
        return at
    content = source.peek(at, _SEARCHED_BYTES)
    if content == bytes(len(content)):
        return at + max(1, len(content) - 4)  # An MP4 file begins with zeros.
    zeros = len(content) - len(content.lstrip(b"\0"))
    return next_file(source, at, zeros) or at + zeros
