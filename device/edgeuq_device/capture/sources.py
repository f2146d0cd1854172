"""Where a monitor's audio comes from. A source is an iterator of items."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BufferedIOBase

import click
import numpy as np

from edgeuq.audio.read import Samples, as_samples

PCM_FORMATS = {"s16le": "<i2", "s32le": "<i4", "f32le": "<f4"}
_READ_BYTES = 1 << 16


@dataclass(frozen=True)
class Opened:
    name: str
    sample_rate: int


@dataclass(frozen=True)
class Chunk:
    samples: Samples
    at: float | None = None  # by the wall's clock at its end, where the audio is live


@dataclass(frozen=True)
class Gap:
    """Time from which there is no audio. Several in a row are one gap."""

    seconds: float
    cause: str  # overrun or no_microphone
    at: float | None = None
    message: str = ""  # why, while it goes on


Item = Opened | Chunk | Gap


def replay(name: str, sample_rate: int, blocks: Iterable[Samples]) -> Iterator[Item]:
    """In chunks of at most a second, so that levels and clips keep time."""
    yield Opened(name, sample_rate)
    for block in blocks:
        for start in range(0, len(block), sample_rate):
            yield Chunk(block[start : start + sample_rate])


def raw_pcm(pipe: BufferedIOBase, pcm_format: str, channels: int) -> Iterator[Samples]:
    """Interleaved samples as soon as they arrive, wherever the pipe cuts them."""
    dtype = np.dtype(PCM_FORMATS[pcm_format])
    frame_bytes = dtype.itemsize * channels
    pending = b""
    while arrived := pipe.read1(_READ_BYTES):
        pending += arrived
        whole = len(pending) - len(pending) % frame_bytes
        yield as_samples(np.frombuffer(pending[:whole], dtype).reshape(-1, channels))
        pending = pending[whole:]
    if pending:
        click.echo(
            f"The input ended {len(pending)} byte(s) into a frame: check --format and --channels.",
            err=True,
        )
