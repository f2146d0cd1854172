"""How many of the same events are found as a noise is turned up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from edgeuq.audio.read import Samples
from edgeuq.calibration.labelled import read_windows
from edgeuq.result import Event
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.room.tracks import Track


class Hearing(NamedTuple):
    """A hearing is what a model made of one track in one noise."""

    recall: float  # of all the events, with the noise gate off
    judged: float  # the share of the time, with the gate on
    per_hour: float | None  # the events that it counted in an hour of judged time


def hear(screener: Screener, track: Track, noise: Samples) -> Hearing:
    """Run the graph once on the track and the noise, and gate its windows both ways."""
    bundle, framing = screener.bundle, screener.spec.framing
    windows = read_windows(screener.backend, framing, track.samples + noise, framing.sample_rate)
    ungated = windows.take(replace(bundle, spec=replace(bundle.spec, noise_margin_db=None)))
    gated = windows.take(bundle) if bundle.spec.noise_margin_db else ungated
    return Hearing(
        recall=count_matches(track.events, counted_events(ungated)) / len(track.events),
        judged=gated.judged_s / windows.duration_s,
        per_hour=len(counted_events(gated)) * 3600 / gated.judged_s if gated.judged_s else None,
    )


def counted_events(take: TakeSummary) -> Sequence[Event]:
    """Give the events of a take's judged time. With none judged, those it lists are guesses."""
    return take.measures.events if take.measures and take.judged_s else ()
