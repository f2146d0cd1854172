"""Times for events whose label says only that a recording holds some, from a trained model.

These model-labelled times teach, and are never scored against. It is self-training as in Xie et
al., "Self-training with Noisy Student improves ImageNet classification" (2020): the model times
the clean recording, and its successor must find the same events in rooms and noise.
"""

from collections.abc import Iterator
from dataclasses import replace

from scipy import ndimage

from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.progress import progress
from edgeuq_training.train.embeddings import frame_chances, likely_events

# Between these probabilities the model is in doubt, and the time stays unlabelled.
_SURELY_AN_EVENT = 0.9
_SURELY_NONE = 0.1
_SHORTEST_EVENT_S = 0.15


def self_timed(dataset: Dataset, timer: Checkpoint) -> Dataset:
    """Time the untimed training recordings of the findings that `timer` counts."""
    known = set(timer.task.findings) if timer.task.counted and dataset.task.counted else set()
    untimed = [r for r in dataset.labelled("train") if not r.timed and set() < r.labels <= known]
    timed = {}
    for recording in progress(untimed, "timing events"):
        events = sorted(_events(recording, timer, dataset.task.negative), key=lambda e: e.start_s)
        if recording.labels <= {event.label for event in events}:
            # As one source, they cannot crowd out the times that people gave.
            timed[recording.id] = replace(
                recording, events=tuple(events), timed=True, device="self-timed"
            )
    return replace(dataset, recordings=tuple(timed.get(r.id, r) for r in dataset.recordings))


def _events(recording: Recording, timer: Checkpoint, negative: str) -> Iterator[Annotation]:
    framing = timer.network.framing
    chances = frame_chances(timer.network, recording.read_at(framing.sample_rate))

    def span(start_s: float, end_s: float, label: str) -> list[Annotation]:
        start_s, end_s = max(0, start_s), min(end_s, recording.duration_s)
        return [Annotation(start_s, end_s, label)] if end_s - start_s >= _SHORTEST_EVENT_S else []

    for event in likely_events(chances, timer.task, framing, _SURELY_AN_EVENT):
        yield from span(event.start_s, event.end_s, event.label)
    for (run,) in ndimage.find_objects(ndimage.label(chances.max(axis=1) < _SURELY_NONE)[0]):
        yield from span(run.start * framing.stride_s, (run.stop - 1) * framing.stride_s, negative)
