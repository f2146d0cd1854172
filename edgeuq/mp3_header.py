"""MP3 files that do not state their length.

libsndfile guesses it from the first frame's bit rate, and reads no further than its guess. With a
variable bit rate that can be a fraction of the recording.
"""

import io
import os
import re
from typing import Any, BinaryIO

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
