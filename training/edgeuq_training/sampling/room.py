"""Crops as a room's microphone would hear them: scenes of several sounds, with echo and noise."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import soxr
from numpy.random import Generator
from scipy import ndimage, signal

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq.inference.backend import QUALITY
from edgeuq.screening.levels import stride_levels_db
from edgeuq_training.augment import rooms
from edgeuq_training.augment.crop import Crop
from edgeuq_training.augment.dsp import faded
from edgeuq_training.augment.household import chopped, cough, laughed, sneezed
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.frame_labels import UNKNOWN, Marks, frame_targets
from edgeuq_training.sampling.crops import frame_times_s

_FINDING_SHARE = 0.4
_EMPTY_ROOM_SHARE = 0.04
_UNTIMED_SIZE = 0.04  # A recording with no times teaches as much as this many timed events.
_LARGEST_SOURCE = 1000
_OVERLAP_SHARE = 0.45
_EDGE_SHARE = 0.2
_CHOPPED_SHARE = 0.05
# A microphone's own noise is white, as wrapped samples are, and is no fault.
_HISS_SHARE, _BARE_HISS_SHARE = 0.1, 0.03
_LAUGHED_SHARE = 0.12
_SNEEZED_SHARE = 0.1
_SYNTHETIC_COUGH_SHARE = 0.05
_MUFFLED_SHARE = 0.2
_NARROW_RATES = (8000,) * 8 + (11025, 12000)
_NARROW_POWER = 1e-5  # A recording with less than this share above 4.4 kHz was made at 8 kHz.
_BLOCK_S = 0.1
# A finding that stands less far above all other sound is not taught, or noise would be taught too.
_AUDIBLE_DB = -2


class _Piece(NamedTuple):
    """A piece is a stretch of a recording, played at `speed`."""

    samples: Samples
    recording: Recording | None  # None for sound that holds no finding
    start_s: float = 0.0
    speed: float = 1.0


class RoomSampler:
    def __init__(
        self, manifest: Dataset, surroundings: Surroundings, framing: Framing, recipe: Recipe
    ) -> None:
        self._surroundings = surroundings
        self._task, self._framing, self._rate = manifest.task, framing, framing.sample_rate
        self._settings, windows = recipe.augment, recipe.training.windows_per_crop
        self._samples = framing.samples_in(windows)
        self._times_s = frame_times_s(framing, windows)
        heard = ((r, r.read_at(self._rate)) for r in manifest.labelled("train"))
        self._recordings, self._audio = zip(
            *((r, audio) for r, audio in heard if len(audio) > self._rate * _BLOCK_S), strict=True
        )
        self._loudness = [self._block_chances(audio) for audio in self._audio]
        self._chances = [_chances(self._recordings, finding) for finding in (False, True)]
        far = [r.device in self._settings.far_devices for r in self._recordings]
        far_chances = [chances * far for chances in self._chances]
        self._far_chances = (
            [c / c.sum() for c in far_chances] if all(map(np.any, far_chances)) else []
        )
        # Other sound is narrowed as often as findings are narrow, or bandwidth would tell which.
        narrow = [self._is_narrow(audio) for audio in self._audio]
        self._narrowed_share = (self._chances[True] - self._chances[False]) @ narrow

    def crop(self, rng: Generator) -> Crop:
        sound = np.zeros(self._samples, np.float32)
        marks = np.zeros((len(self._times_s), len(self._task.findings)), np.int64)
        settings, distant, overlaid = self._settings, False, False
        if self._far_chances and rng.random() < settings.far_share:
            self._lay_far_scene(sound, marks, rng)
        else:
            in_scene = rng.random() < settings.scene_share
            (self._lay_scene if in_scene else self._lay_recording)(sound, marks, rng)
            distant = rng.random() < settings.room_share or not sound.any()
            overlaid = in_scene and rng.random() < _OVERLAP_SHARE
        sound = self._in_a_room(sound, marks, distant, overlaid, rng)
        if rng.random() < _BARE_HISS_SHARE:
            hiss, marks[:] = rng.standard_normal(len(sound), "f4"), 0
            sound = rooms.recorded_at(hiss, self._rate, int(rng.choice([8000, self._rate])))
        if rng.random() < _EDGE_SHARE:
            self._silence_an_end(sound, marks, rng)
        sound = sound / np.float32(10 * rooms.loudest_rms(sound, self._rate))
        quality = np.zeros((len(marks), len(QUALITY)), np.int64)
        return Crop(sound, self._rate, self._times_s, self._task.findings, marks, quality)

    def _silence_an_end(self, sound: Samples, marks: Marks, rng: Generator) -> None:
        """Silence one end of a crop.

        The runtime pads a recording with silence, and any sound starts sharply out of that.
        """
        edge_s = self._times_s[0] + rng.uniform(0, 0.8)
        if rng.random() < 0.7:
            samples, frames = slice(int(edge_s * self._rate)), self._times_s < edge_s
        else:
            samples = slice(-int(edge_s * self._rate), None)
            frames = self._times_s > self._samples / self._rate - edge_s
        if not (marks[np.flatnonzero(np.diff(frames))] == 1).any():
            sound[samples], marks[frames] = 0, 0

    def _lay_recording(self, sound: Samples, marks: Marks, rng: Generator) -> None:
        """Lay one recording as it is, with a loud moment or an event somewhere among the frames."""
        index = self._choose(rng.random() < _FINDING_SHARE, rng)
        recording, speed = self._recordings[index], self._speed(rng)
        found = [e for e in recording.events if e.label != self._task.negative]
        centre_s = found[rng.integers(len(found))].start_s if found else self._loud_s(index, rng)
        start_s = centre_s - speed * rng.uniform(self._times_s[0] + 0.3, self._times_s[-1] - 0.5)
        end_s = start_s + speed * self._samples / self._rate
        piece = self._cut(index, start_s, end_s, speed)
        self._lay(piece, (piece.start_s - start_s) / speed, 1, sound, marks)

    def _lay_scene(
        self, sound: Samples, marks: Marks, rng: Generator, pause_s: float = 0.25
    ) -> None:
        """Lay short pieces one after another."""
        if rng.random() < _EMPTY_ROOM_SHARE:
            return
        at_s, with_findings = rng.uniform(0, 1.2), rng.random() < 0.75
        while at_s < self._times_s[-1] + 0.3:
            finding = with_findings and rng.random() < 0.5
            piece = self._finding(rng) if finding else self._distraction(rng.uniform(0.6, 2.5), rng)
            if piece.recording and not piece.recording.timed:
                at_s = max(at_s, self._times_s[0] - 0.3)
            piece = piece._replace(samples=self._coloured(piece.samples, finding, rng))
            gain = 10 ** (rng.uniform(-12, 0) / 20) / rooms.loudest_rms(piece.samples, self._rate)
            self._lay(piece, at_s, gain, sound, marks)
            at_s += len(piece.samples) / self._rate + rng.exponential(pause_s)

    def _lay_far_scene(self, sound: Samples, marks: Marks, rng: Generator) -> None:
        """Join recordings that have a room of their own, and play other people's sounds in it."""
        at_s, rate = 0.0, self._rate
        while at_s < self._samples / rate:
            index = int(rng.choice(len(self._audio), p=self._far_chances[rng.random() < 0.35]))
            length_s = rng.uniform(1.5, 2.2)
            start_s = rng.random() * (len(self._audio[index]) / rate - length_s)
            piece = self._cut(index, start_s, start_s + length_s, self._speed(rng))
            gain = 10 ** (rng.uniform(-6, 0) / 20) / rooms.loudest_rms(piece.samples, rate)
            self._lay(piece, at_s, gain, sound, marks)
            at_s += len(piece.samples) / rate - 0.01
        played, own = np.zeros_like(sound), np.zeros_like(marks)
        self._lay_scene(played, own, rng, pause_s=1.5)
        played = rooms.convolved(played, self._surroundings.response(rng))
        levels_db = [stride_levels_db(part, self._framing) for part in (played, sound)]
        self._forget_hidden(own, levels_db[0] - levels_db[1])
        self._forget_hidden(marks, levels_db[1] - levels_db[0])
        marks[:] = np.where((own != 0) & (marks != 1), own, marks)
        sound += played

    def _coloured(self, samples: Samples, finding: bool, rng: Generator) -> Samples:
        """At times muffle a piece, as a hand or a pillow does, or narrow it."""
        if rng.random() < _MUFFLED_SHARE:
            corner_hz = min(0.45 * self._rate, 500 * 6 ** rng.random())
            samples = signal.lfilter(*signal.butter(1, corner_hz, fs=self._rate), samples).astype(
                np.float32
            )
        if not finding and rng.random() < self._narrowed_share:
            samples = rooms.recorded_at(samples, self._rate, int(8000 * self._speed(rng)))
        return samples

    def _finding(self, rng: Generator) -> _Piece:
        """Cut one to four events in a row, never through one.

        If they have no times, cut a loud moment.
        """
        index = self._choose(True, rng)
        events = [e for e in self._recordings[index].events if e.label != self._task.negative]
        if events and events[0].label == "cough" and rng.random() < _SYNTHETIC_COUGH_SHARE:
            sound, pause_s = cough(self._rate, rng), rng.uniform(0.05, 0.6)
            event = Annotation(pause_s, pause_s + len(sound) / self._rate, "cough")
            recording = replace(self._recordings[index], events=(event,))
            return _Piece(np.pad(sound, int(pause_s * self._rate)), recording)
        if not events:
            centre_s = self._loud_s(index, rng)
            return self._cut(index, centre_s - 0.8, centre_s + 1.0, self._speed(rng))
        first = int(rng.integers(len(events)))
        last = min(len(events) - 1, first + int(rng.integers(4)))
        start_s = events[first].start_s - rng.uniform(0.03, 0.7)
        end_s = events[last].end_s + rng.uniform(0.05, 0.5)
        if first:
            start_s = max(start_s, min(events[first - 1].end_s, events[first].start_s - 0.03))
        if last + 1 < len(events):
            end_s = min(end_s, events[last + 1].start_s - 0.01)
        return self._cut(index, start_s, max(end_s, start_s + _BLOCK_S), self._speed(rng))

    def _distraction(self, length_s: float, rng: Generator) -> _Piece:
        if rng.random() < self._settings.household_share:
            sound = self._surroundings.brief_sound(rng)[: int((length_s + 0.5) * self._rate)]
            return _Piece(faded(sound, self._rate), None)
        if rng.random() < _LAUGHED_SHARE:
            # A laugh can be as rough as a cough, and is told from it by its pace and soft onsets.
            return _Piece(laughed(self._loud_part(rng.random() < 0.3, rng), self._rate, rng), None)
        if rng.random() < _SNEEZED_SHARE:
            voice = self._surroundings.talk(self._rate // 2, rng)
            return _Piece(sneezed(voice, self._rate, rng, self._loud_part(True, rng)), None)
        # Other sound stays other sound at any speed, and backwards.
        index, speed = self._choose(False, rng), self._speed(rng) ** 2
        start_s = self._loud_s(index, rng) - rng.uniform(0, 0.8) * length_s * speed
        piece = self._cut(index, start_s, start_s + length_s * speed, speed)
        samples = piece.samples[:: -1 if rng.random() < 0.1 else 1]
        if rng.random() < _CHOPPED_SHARE:
            samples = chopped(samples, self._rate, rng)
        return _Piece(samples, None)

    def _loud_part(self, finding: bool, rng: Generator) -> Samples:
        index = self._choose(finding, rng)
        at_s = self._loud_s(index, rng)
        return self._cut(index, at_s - 0.2, at_s + 0.3, 1).samples

    def _cut(self, index: int, start_s: float, end_s: float, speed: float) -> _Piece:
        audio, least = self._audio[index], int(self._rate * _BLOCK_S)
        start = int(np.clip(start_s * self._rate, 0, len(audio) - least))
        part = audio[start : max(int(end_s * self._rate), start + least)]
        samples = soxr.resample(part, round(self._rate * speed), self._rate)
        return _Piece(
            faded(samples, self._rate), self._recordings[index], start / self._rate, speed
        )

    def _lay(self, piece: _Piece, at_s: float, gain: float, sound: Samples, marks: Marks) -> None:
        start = min(len(sound), max(0, round(at_s * self._rate)))
        sound[start : start + len(piece.samples)] += gain * piece.samples[: len(sound) - start]
        if piece.recording:
            since_s = self._times_s - at_s
            inside = (since_s >= 0) & (since_s < len(piece.samples) / self._rate)
            own_s = piece.start_s + since_s[inside] * piece.speed
            cut_off = not piece.recording.timed and inside.mean() < 0.25 and inside[[0, -1]].any()
            found = frame_targets(piece.recording, self._task, own_s).findings
            marks[inside] = np.where(cut_off & (found != 0), UNKNOWN, found)

    def _in_a_room(
        self, sound: Samples, marks: Marks, distant: bool, overlaid: bool, rng: Generator
    ) -> Samples:
        rate, settings, around = self._rate, self._settings, self._surroundings
        if distant and rng.random() < 0.85:
            sound = rooms.convolved(sound, around.response(rng))
        levels_db = stride_levels_db(sound, self._framing)
        peak_db = levels_db.max() if sound.any() else 0.0

        below_db = rng.triangular(3, 14, 50) if distant else rng.uniform(25, 80)
        hiss = rng.random() < _HISS_SHARE
        rest = (
            rng.standard_normal(len(sound), "f4") if hiss else around.steady_noise(len(sound), rng)
        )
        rest = rooms.at_level_db(rest, peak_db - below_db, 50, self._framing)
        if overlaid:
            over = self._ongoing_sound(len(sound), rng)
            if distant:
                over = rooms.convolved(over, around.response(rng))
            rest += rooms.at_level_db(over, peak_db + rng.uniform(-25, 3), 100, self._framing)
        self._forget_hidden(marks, levels_db - stride_levels_db(rest, self._framing))

        sound = rooms.through_a_microphone(sound + rest, rate, settings.equaliser_db, rng)
        sound = rooms.processed(sound, rate, rng)
        if rng.random() < settings.narrow_share:
            return rooms.recorded_at(sound, rate, int(rng.choice(_NARROW_RATES)))
        return sound

    def _ongoing_sound(self, count: int, rng: Generator) -> Samples:
        """Make talk, snoring or anything else that goes on under and over the findings."""
        draw = rng.random()
        if draw < 0.25:
            return self._surroundings.talk(count, rng)
        if draw < 0.55:
            return self._surroundings.snoring(count, rng)
        return np.resize(self._distraction(count / self._rate, rng).samples, count)

    def _forget_hidden(self, marks: Marks, above_db: np.ndarray) -> None:
        """Mark as unknown each event that never rises out of the other sound."""
        at_frames_db = above_db[(self._times_s / self._framing.stride_s).astype(int)]
        for column in marks.T:
            for (event,) in ndimage.find_objects(ndimage.label(column > 0)[0]):
                if at_frames_db[event].max() < _AUDIBLE_DB:
                    column[event] = UNKNOWN

    def _choose(self, finding: bool, rng: Generator) -> int:
        return int(rng.choice(len(self._recordings), p=self._chances[finding]))

    def _speed(self, rng: Generator) -> float:
        return float((1 + self._settings.speed) ** rng.uniform(-1, 1))

    def _is_narrow(self, audio: Samples) -> bool:
        hertz, power = signal.welch(audio[: 5 * self._rate], self._rate, noverlap=0)
        return bool(power[hertz > 4400].sum() < _NARROW_POWER * power.sum())

    def _block_chances(self, audio: Samples) -> np.ndarray:
        block = int(self._rate * _BLOCK_S)
        power = audio[: len(audio) // block * block].reshape(-1, block).var(axis=1, dtype=float)
        return (power + 1e-20) / (power + 1e-20).sum()

    def _loud_s(self, index: int, rng: Generator) -> float:
        chances = self._loudness[index]
        return float(rng.choice(len(chances), p=chances) + 0.5) * _BLOCK_S


def _chances(recordings: Sequence[Recording], finding: bool) -> np.ndarray:
    """Assign each source of each class a share that grows as the cube root of its size.

    So no one source stands for a class, and a small one is not heard until it is learned by heart.
    """

    def size(recording: Recording) -> float:
        events = sum(event.label in recording.labels for event in recording.events)
        return events or (_UNTIMED_SIZE if recording.labels else 1)

    sizes: defaultdict[object, float] = defaultdict(float)
    for recording in recordings:
        sizes[recording.labels, recording.device] += size(recording)
    members = Counter((r.labels, r.device) for r in recordings)
    weights = np.array(
        [
            (bool(r.labels) == finding)
            * min(sizes[r.labels, r.device], _LARGEST_SOURCE) ** (1 / 3)
            / members[r.labels, r.device]
            for r in recordings
        ]
    )
    return weights / weights.sum()
