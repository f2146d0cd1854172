"""A float network on whole recordings, with no augmentation."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Floats
from edgeuq.result import Event
from edgeuq.screening.counting.events import EventCounter
from edgeuq_training.datasets.frame_labels import UNKNOWN, Marks, frame_targets, window_class
from edgeuq_training.nn.matrix.fitting import Embedded
from edgeuq_training.nn.network import Network
from edgeuq_training.sampling.crops import frame_times_s, window_spans


def long_enough(recordings: Sequence[Recording], framing: Framing) -> list[Recording]:
    return [recording for recording in recordings if recording.duration_s >= framing.window_s]


def whole_strides(samples: Samples, framing: Framing) -> Tensor:
    """Cut samples to whole strides, as a batch of one."""
    return torch.from_numpy(samples[None, : len(samples) - len(samples) % framing.stride_samples])


@torch.no_grad()
def recording_frames(network: Network, samples: Samples) -> Tensor:
    """Return a recording's (1, frames, width)."""
    device = network.frame_head.weight.device
    return network.eval().encoder.frames(whole_strides(samples, network.framing).to(device))


@torch.no_grad()
def frame_chances(network: Network, samples: Samples) -> Floats:
    """Return (frames, findings) probabilities, of which frame n is centred n strides in."""
    padded = np.pad(samples, network.framing.receptive_samples // 2)
    return network.frame_head(recording_frames(network, padded))[0].sigmoid().double().cpu().numpy()


def likely_events(chances: Floats, task: Task, framing: Framing, least: float) -> list[Event]:
    """Count the events in `frame_chances` as the runtime would, with no gate or calibration."""
    framing, events = replace(framing, padded=True), []
    for name, column in zip(task.findings, chances.T, strict=True):
        counter = EventCounter(name, framing, least)
        counter.add(-framing.pad_strides, column)
        events += [event for event in counter.events() if event.confidence >= least]
    return events


def window_labels(recording: Recording, windows: int, task: Task, framing: Framing) -> Marks:
    """Return the class of each window, a hop apart, or UNKNOWN."""
    marks = frame_targets(recording, task, frame_times_s(framing, windows)).findings
    return np.array([window_class(marks[s], task, framing) for s in window_spans(framing, windows)])


def embed(network: Network, recordings: Sequence[Recording], task: Task) -> Embedded:
    """Embed the windows whose class is known."""
    framing, embeddings, labels = network.framing, [], []
    for recording in long_enough(recordings, framing):
        frames = recording_frames(network, recording.read_at(framing.sample_rate))
        embeddings.append(network.heads(frames).embeddings[0].detach().cpu())
        labels.append(window_labels(recording, len(embeddings[-1]), task, framing))
    classes = torch.from_numpy(np.concatenate(labels))
    return Embedded(torch.cat(embeddings)[classes != UNKNOWN], classes[classes != UNKNOWN])
