"""Where an audio file's bytes come from: a path, bytes in memory, or an open file."""

import io
import os
import shutil
import tempfile
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TypeGuard

from edgeuq.errors import AudioError

AudioFile = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes]

_SPOOLED_IN_MEMORY_BYTES = 64 << 20
_KEPT_PIPE_BYTES = 4096


def is_audio_file(audio: object) -> TypeGuard[AudioFile]:
    """Tell a file from samples. A view of anything but single bytes is samples."""
    if isinstance(audio, memoryview):
        return audio.format == "B"
    return isinstance(audio, str | os.PathLike | bytes | bytearray) or hasattr(audio, "read")


def name_of(audio: AudioFile) -> str:
    """Return what a warning calls the file."""
    name = audio if isinstance(audio, str | os.PathLike) else getattr(audio, "name", None)
    return os.fspath(name) if isinstance(name, str | os.PathLike) else "the audio"


class Source:
    """A file from some byte on, as if it began there. A failed read raises AudioError."""

    def __init__(self, file: IO[bytes], start: int | None) -> None:
        """`start` is None for a pipe, whose `size` is what has come through it so far."""
        self._file, self._start = file, start or 0
        self.is_pipe, self.size = start is None, 0
        self._head = b""  # the start of a pipe, or what stands in for the start of a file
        if start is not None:
            file.seek(0, os.SEEK_END)
            self.size = max(0, file.tell() - start)

    def after(self, offset: int) -> "Source":
        return Source(self._file, self._start + offset)

    def before(self, offset: int) -> "Source":
        head = self.after(0)
        head.size = min(offset, self.size)
        return head

    def patched(self, offset: int, content: bytes) -> "Source":
        """Return the source as if it held `content` at an offset in its header."""
        mended = self.after(0)
        mended._head = self.read(0, offset) + content  # noqa: SLF001
        return mended

    def peek(self, offset: int, count: int) -> bytes:
        """Return the bytes at an offset. Of a pipe only the first that have come are kept."""
        return self._head[offset : offset + count] if self.is_pipe else self.read(offset, count)

    def read(self, offset: int, count: int) -> bytes:
        """Return the bytes at an offset, or the next that a pipe has."""
        try:
            if self.is_pipe:  # Live audio must not wait for a full buffer.
                content: bytes = getattr(self._file, "read1", self._file.read)(count)
                self._head += content[: max(0, _KEPT_PIPE_BYTES - self.size)]
                self.size += len(content)
                return content
            if not 0 <= offset < self.size:
                return b""
            self._file.seek(self._start + offset)
            head = self._head[offset : offset + count]
            return head + self._file.read(min(count, self.size - offset))[len(head) :]
        except OSError as error:
            raise AudioError(f"cannot read the file: {error.strerror or error}") from None


class Feed:
    """A feed is a source as a decoder reads it.

    It has no name, so content alone decides the format.

    A decoder swallows what is raised while it calls Python, Ctrl-C included. So `read` resumes a
    generator inside its `try`, which a function cannot be entered in, and `check` raises it later.
    """

    def __init__(self, source: Source, seekable: bool = True) -> None:
        self._source, self._seekable = source, seekable and not source.is_pipe
        self._position = 0
        self._raised: BaseException | None = None
        reader = self._reader()
        next(reader)
        self.read = reader.send

    def _reader(self) -> Generator[bytes, int, None]:
        content = b""
        while True:
            try:
                while True:
                    count = yield content
                    content = b"" if self._raised else self._source.read(self._position, count)
                    self._position += len(content)
            except GeneratorExit:
                return
            except BaseException as error:
                self._raised, content = error, b""

    def check(self) -> None:
        if self._raised:
            raise self._raised

    def seekable(self) -> bool:
        return self._seekable

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self._source.size)[whence]
        self._position = self._position if position < 0 else position
        return max(position, -1)

    def tell(self) -> int:
        return self._position


@contextmanager
def open_source(audio: AudioFile, live: bool) -> Iterator[Source]:
    """Open a file. The caller's own is read from where it stands, and is left open.

    A pipe is read as it arrives if `live`. Otherwise it is copied first, since an m4a file has
    its index at its end.
    """
    with ExitStack() as stack:
        try:
            if isinstance(audio, str | os.PathLike):
                file: IO[bytes] = stack.enter_context(Path(audio).open("rb"))
            else:
                in_memory = isinstance(audio, bytes | bytearray | memoryview)
                file = io.BytesIO(audio) if in_memory else audio  # type: ignore[arg-type, assignment]
            if isinstance(file.read(0), str):
                raise ValueError('it is open as text, so open it with mode "rb"')
            if hasattr(file, "seekable") and file.seekable():
                source = Source(file, file.tell())
            elif live:
                source = Source(file, None)
            else:
                spooled = stack.enter_context(
                    tempfile.SpooledTemporaryFile(_SPOOLED_IN_MEMORY_BYTES)
                )
                shutil.copyfileobj(file, spooled)
                source = Source(spooled, 0)
        except IsADirectoryError:
            raise AudioError("it is a folder, where an audio file is needed") from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise AudioError(f"cannot open the file: {cause}") from None
        if not (source.is_pipe or source.size):
            at_end = file is audio and file.seekable() and file.tell()
            raise AudioError(
                "the file object is at its end: call seek(0) first"
                if at_end
                else "the file is empty (0 bytes)"
            )
        yield source
