"""Where a monitor's audio comes from. A source is a rate and an iterator of chunks."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedIOBase

import click
import numpy as np

from edgeuq.audio import Samples, as_samples

PCM_FORMATS = {"s16le": "<i2", "s32le": "<i4", "f32le": "<f4"}
_READ_BYTES = 1 << 16


@dataclass(frozen=True)
class Gap:
    """Audio that a microphone delivered and that was lost."""

    frames: int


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
