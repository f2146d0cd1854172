"""The sound check: a few coughs from the bed, to learn how loud they are there."""

from statistics import median_low

from edgeuq.audio.read import Audio
from edgeuq.errors import EdgeUQError
from edgeuq.result import SoundCheck
from edgeuq.screening.counting.gates import MicrophoneGates
from edgeuq.screening.counting.wording import SOUND_CHECK
from edgeuq.screening.rules import LEAST_OCCASIONS
from edgeuq.screening.screener import Screener


def sound_check(screener: Screener, audio: Audio, sample_rate: int | None) -> SoundCheck:
    spec, gates = screener.spec, screener.gates()
    if not (isinstance(gates, MicrophoneGates) and spec.task.counted):
        raise EdgeUQError(
            f'a sound check is for a model that counts, such as "cough", not {spec.name}'
        )
    tally, _ = screener.tally(audio, sample_rate, gates)
    levels_db = gates.noise.windows_db
    heard = sum(len(tracker.events()) for tracker in tally.heard.trackers.values())
    if heard < LEAST_OCCASIONS or not levels_db:
        return SoundCheck(None, SOUND_CHECK["too_few"])
    cough_db = round(median_low(levels_db), 1)
    # Noise that hides the fainter coughs would make the level too high.
    if gates.noise.noise_db + (spec.noise_margin_db or 0) > cough_db:
        return SoundCheck(None, SOUND_CHECK["too_noisy"])
    return SoundCheck(cough_db, SOUND_CHECK["done"])
