"""Mending the length that a file's header states, or fails to.

A WAV file may have been cut off or never closed. For an MP3 file that states no length, libsndfile
guesses one from the first frame's bit rate, and reads no further than its guess.
"""

import io
import os
import re
import struct
from typing import Any, BinaryIO, NamedTuple

_MAX_CHUNKS = 256
_MAX_SIZE = 0xFFFFFFFF
_PLACEHOLDERS = 0x7FFF0000  # and above: what recorders write when they cannot know the length
_LEAST_STRAY_BYTES = 4096
_NAME = re.compile(rb"[A-Za-z_][\w ]{3}")
_TAGS = (b"ID3", b"TAG", b"APETAGEX")


class Repair(NamedTuple):
    fault: str
    sizes: dict[int, int]  # where in the file a size stands, to its right value


def find_repair(file: BinaryIO) -> Repair | None:
    """None where the header is right, or is not that of a WAV. Leaves the file at its start."""
    try:
        return _find(file, file.seek(0, os.SEEK_END))
    finally:
        file.seek(0)


def _find(file: BinaryIO, length: int) -> Repair | None:
    head = _read(file, 0, 12)
    if head[:4] != b"RIFF" or head[8:] != b"WAVE":
        return None
    at = 12
    for _ in range(_MAX_CHUNKS):
        if len(chunk := _read(file, at, 8)) < 8:
            return None
        name, size = struct.unpack("<4sI", chunk)
        at += 8
        if name == b"data":
            fault = _fault(file, at, size, length)
            sizes = {4: min(length - 8, _MAX_SIZE), at - 4: min(length - at, _MAX_SIZE)}
            return Repair(fault, sizes) if fault else None
        at += size + size % 2
    return None


def _fault(file: BinaryIO, start: int, size: int, length: int) -> str | None:
    unfinished, spare = "the WAV header is unfinished", length - start - size
    if spare < 0:
        return unfinished if size >= _PLACEHOLDERS else "the file is truncated"
    after = _read(file, start + size, _LEAST_STRAY_BYTES)
    if _is_chunk(after, spare) or _is_chunk(after[1:], spare) or after.startswith(_TAGS):
        return None
    # Some recorders bring the size up to date every few seconds.
    stray = spare >= _LEAST_STRAY_BYTES and any(after)
    return unfinished if stray or (spare and not size) else None


def _is_chunk(head: bytes, spare: int) -> bool:
    return bool(_NAME.match(head)) and int.from_bytes(head[4:8], "little") <= spare


def _read(file: BinaryIO, at: int, count: int) -> bytes:
    file.seek(at)
    return file.read(count)


class Repaired(io.RawIOBase):
    """The file as it should have been written. The one on disk is not touched."""

    def __init__(self, file: BinaryIO, repair: Repair) -> None:
        self._file = file
        self._bytes = {
            at + i: byte
            for at, size in repair.sizes.items()
            for i, byte in enumerate(struct.pack("<I", size))
        }

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        try:
            return self._file.seek(offset, whence)
        except (OSError, ValueError):  # the decoder's callbacks cannot raise
            return -1

    def readinto(self, buffer: Any) -> int:
        start = self._file.tell()
        content = bytearray(self._file.read(len(buffer)))
        for at, byte in self._bytes.items():
            if 0 <= at - start < len(content):
                content[at - start] = byte
        buffer[: len(content)] = content
        return len(content)


_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")  # layer III
_STATED = re.compile(rb"Xing|Info")
_SEARCHED_BYTES = 4096
_BIT_RATE_RANGE = 40  # from 8 to 320 kbit/s


def lacks_length(file: BinaryIO) -> bool:
    """Leaves the file at its start."""
    file.seek(0)
    tag = file.read(10)
    tagged = tag.startswith(b"ID3")
    file.seek(10 + sum((b & 0x7F) << 7 * i for i, b in enumerate(tag[:5:-1])) if tagged else 0)
    head = file.read(_SEARCHED_BYTES)
    file.seek(0)
    return bool(_FRAME.match(head.lstrip(b"\0") if tagged else head)) and not _STATED.search(head)


class Overstated(io.RawIOBase):
    """Claims to be far longer than it is, so that the guess is never short. It still ends."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._length = file, file.seek(0, os.SEEK_END)
        file.seek(0)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence == os.SEEK_END:
            return self._file.seek(offset + _BIT_RATE_RANGE * max(self._length, _SEARCHED_BYTES))
        return self._file.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        beyond = self._file.tell() > self._length  # where the decoder looks for a closing tag
        content = bytes(len(buffer)) if beyond else self._file.read(len(buffer))
        buffer[: len(content)] = content
        return len(content)
