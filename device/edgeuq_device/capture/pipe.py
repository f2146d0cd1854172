"""Samples from a pipe: raw or behind a WAV header, live or as fast as they can be read."""

import itertools
import queue
import threading
import time
from collections.abc import Generator, Iterator
from typing import BinaryIO, NamedTuple

import click
import numpy as np

from edgeuq.audio.read import MAX_CHANNELS, Samples, as_samples, check_rate
from edgeuq.audio.wav import (
    FLOAT,
    MAX_HEADER_BYTES,
    PCM,
    WavHeader,
    from_24_in_32,
    is_wav,
    parse_header,
)
from edgeuq.errors import AudioError
from edgeuq.screening.monitor.items import Chunk, Gap, Item, Opened

# NumPy has no type for 24 bits, so V3 and V4 stand for those in 3 and in 4 bytes.
PCM_FORMATS = {"s16le": "<i2", "s24le": "V3", "s24-32le": "V4", "s32le": "<i4", "f32le": "<f4"}
STALL_S = 3.0  # how far behind the clock a live pipe may fall
_START_S = 15.0  # the same before its first sound, while the recorder starts
_POLL_S = 1.0
_LIVE_AFTER_S = 10.0
_NAME = "standard input"
_READ_BYTES = 1 << 16
_WAV_TYPES = {
    (PCM, 8): "u1",
    (PCM, 16): "<i2",
    (PCM, 24): "V3",
    (PCM, 32): "<i4",
    (FLOAT, 32): "<f4",
}
_ENCODED = (b"fLaC", b"OggS", b"ID3\x03", b"ID3\x04", b"FORM", b"caff", b".snd", b"\x1aE\xdf\xa3")


class Layout(NamedTuple):
    """A layout says how bytes are samples."""

    rate: int
    channels: int
    dtype: str

    def split(self, content: bytes) -> tuple[Samples, bytes]:
        """Return the whole frames, and the bytes that are left over."""
        whole = len(content) - len(content) % (np.dtype(self.dtype).itemsize * self.channels)
        if self.dtype == "V3":
            triples = np.frombuffer(content[:whole], np.uint8).reshape(-1, 3)
            values = np.pad(triples, ((0, 0), (1, 0))).view("<i4")
        elif self.dtype == "V4":
            values = from_24_in_32(np.frombuffer(content[:whole], "<i4"))
        else:
            values = np.frombuffer(content[:whole], self.dtype)
        return as_samples(values.reshape(-1, self.channels)), content[whole:]


def read_pipe(pipe: BinaryIO, raw: Layout | None, may_be_live: bool) -> Iterator[Item]:
    """Yield samples as soon as they arrive, wherever the pipe cuts them.

    A WAV header wins over `raw`. If the pipe may be live, the time by which it falls behind the
    clock while nothing arrives is a gap. Raises AudioError.
    """
    pace = _Pace()
    arrivals = _arrivals(pipe, pace if may_be_live else None)
    if raw:
        yield Opened(_NAME, raw.rate)
    layout, first = yield from _read_header(arrivals, raw)
    if not raw or layout.rate != raw.rate:
        yield Opened(_NAME, layout.rate)
    pending = b""
    for arrived in itertools.chain([first], arrivals):
        if isinstance(arrived, Gap):
            yield arrived
            continue
        samples, pending = layout.split(pending + arrived)
        for start in range(0, len(samples), layout.rate):
            second = samples[start : start + layout.rate]
            at = pace.hear(len(second) / layout.rate)
            yield Chunk(second, at if may_be_live else None)
    if pending and layout is raw:
        click.echo(
            f"The input ended {len(pending)} byte(s) into a frame: check --format and --channels.",
            err=True,
        )


class _Pace:
    """The pace compares the audio that has come with the time that has passed."""

    def __init__(self) -> None:
        self._accounted = time.monotonic()
        self._heard_s = 0.0

    @property
    def behind_s(self) -> float:
        return time.monotonic() - self._accounted

    def hear(self, seconds: float) -> float | None:
        """Return the clock's time at the end of this audio, once the pipe has proved to be live."""
        self._accounted += seconds
        self._heard_s += seconds
        live = self._heard_s > _LIVE_AFTER_S and self.behind_s > -STALL_S
        return time.time() - self.behind_s if live else None

    def is_late(self) -> bool:
        return self.behind_s > (STALL_S if self._heard_s else _START_S)

    def gap(self, message: str = "") -> Gap:
        lost_s = max(0.0, self.behind_s)
        self._accounted += lost_s
        return Gap(lost_s, "stalled", message=message)


def _arrivals(pipe: BinaryIO, pace: _Pace | None) -> Iterator[bytes | Gap]:
    """Yield bytes as they come.

    A thread reads them, since only a queue can be waited on for a time on every system.
    """
    arrived: queue.Queue[bytes | OSError] = queue.Queue(2)
    # A thread that holds a buffered reader's lock would abort Python as it exits.
    read = getattr(pipe, "raw", pipe).read

    def keep_reading() -> None:
        try:
            while content := read(_READ_BYTES):
                arrived.put(content)
            arrived.put(b"")
        except OSError as error:
            arrived.put(error)

    threading.Thread(target=keep_reading, daemon=True).start()
    stalled = False
    while True:
        try:
            content = arrived.get(timeout=_POLL_S)
        except queue.Empty:
            if pace and (stalled := stalled or pace.is_late()):
                yield pace.gap("no audio is arriving on standard input")
            continue
        if isinstance(content, OSError):
            raise content
        if pace and stalled:
            stalled = False
            yield pace.gap()
        if not content:
            return
        yield content


def _read_header(
    arrivals: Iterator[bytes | Gap], raw: Layout | None
) -> Generator[Gap, None, tuple[Layout, bytes]]:
    """Pass gaps on until the layout is known. Return it, and the bytes that follow any header."""
    head = b""
    for arrived in arrivals:
        if isinstance(arrived, Gap):
            yield arrived
        elif len(head := head + arrived) >= 12 and not is_wav(head):
            break
        elif header := parse_header(head):  # Its size is ignored: a live writer cannot know it.
            return _layout(header), head[header.start :]
        elif len(head) > MAX_HEADER_BYTES:
            raise AudioError("its WAV header is over the limit of 1 MB")
    if is_wav(head):
        raise AudioError("it ended inside its WAV header")
    if head.startswith(_ENCODED):
        raise AudioError("only WAV and raw PCM can be piped: give this file's name to --input")
    if not raw:
        raise click.UsageError("--input - needs --rate, unless a WAV header comes first")
    return raw, head


def _layout(header: WavHeader) -> Layout:
    dtype = "V4" if header.is_24_in_32 else _WAV_TYPES.get((header.code, header.bits))
    if not dtype or not 1 <= header.channels <= MAX_CHANNELS:
        raise AudioError(
            f"a piped WAV must be 8 to 32-bit PCM or 32-bit float, in 1 to {MAX_CHANNELS} channels"
        )
    return Layout(check_rate(header.rate), header.channels, dtype)
