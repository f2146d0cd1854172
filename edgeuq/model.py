"""The Python API."""

import os
from collections.abc import Mapping
from typing import Any

from edgeuq.audio.read import Audio
from edgeuq.examination import Examination, examine
from edgeuq.result import ModelInfo, Result, SoundCheck
from edgeuq.screening.counting.sound_check import sound_check
from edgeuq.screening.screener import Screener, load_screener
from edgeuq.screening.unread import answer, listen
from edgeuq.stream import Stream
from edgeuq.takes import Takes


class Model:
    """A loaded model, which screens recordings. Threads may share it. Get one from `edgeuq.load`.

    Example:
        >>> model = edgeuq.load("lung")
        >>> model.screen("wheeze.wav").label
        'wheeze'
    """

    def __init__(self, screener: Screener) -> None:
        self._screener = screener

    @property
    def info(self) -> ModelInfo:
        """Which model this is, and what it is for.

        Example:
            >>> edgeuq.load("cough").info.name
            'cough'
        """
        return self._screener.info

    @property
    def classes(self) -> tuple[str, ...]:
        """Return the labels that a result can have.

        Example:
            >>> edgeuq.load("lung").classes
            ('normal', 'crackle', 'wheeze', 'both')
        """
        return self._screener.spec.task.classes

    def screen(
        self,
        audio: Audio,
        sample_rate: int | None = None,
        *,
        age_years: float | None = None,
        sound_check: SoundCheck | None = None,
    ) -> Result:
        """Return one answer for a whole recording.

        Args:
            audio: An audio file, as its path, its bytes or a binary file object. A file object is
                read from where it stands, and left open. Or samples of shape (frames,) or
                (frames, channels), as floats from -1 to 1 or as 8, 16 or 32-bit PCM.
            sample_rate: The rate in Hz, for samples alone.
            age_years: The person's age, to say whether their breathing is fast.
            sound_check: What `Model.sound_check` gave for this person and microphone.

        Returns:
            The answer. Audio that is silent, clipped or too short gives a refusal, not an error.
            So does a file with an unread part that could hide a finding.

        Raises:
            AudioError: The audio cannot be read, is not finite, or is outside the limits.

        Warns:
            AudioWarning: The file is broken, and what could be recovered of it was used.

        Example:
            >>> model = edgeuq.load("lung")
            >>> model.screen(pathlib.Path("wheeze.wav").read_bytes()).label
            'wheeze'
            >>> model.screen(numpy.zeros(80_000), sample_rate=8_000).reason
            'silent'
        """
        screener = self._screener.given(age_years, sound_check)
        return answer(screener, [listen(screener, audio, sample_rate)])

    def sound_check(self, audio: Audio, sample_rate: int | None = None) -> SoundCheck:
        """Measure how loud a person's coughs are, so that a night is judged from its start.

        Args:
            audio: As for `screen`. About half a minute in which the person coughs a few times
                from where they sleep, with the microphone where it will stay.
            sample_rate: The rate in Hz, for samples alone.

        Returns:
            The check, to keep and to give to `screen`, `stream` or `takes`.

        Raises:
            AudioError: The audio cannot be read.
            EdgeUQError: The model does not count events through a microphone.

        Example:
            >>> check = edgeuq.load("cough").sound_check(numpy.zeros(160_000), 16_000)
            >>> check.message.startswith("Too few coughs")
            True
        """
        return sound_check(self._screener, audio, sample_rate)

    def stream(
        self,
        sample_rate: int,
        *,
        age_years: float | None = None,
        sound_check: SoundCheck | None = None,
    ) -> Stream:
        """Start screening live audio.

        Args:
            sample_rate: The rate in Hz of the audio that will be pushed.
            age_years: As for `screen`.
            sound_check: As for `screen`.

        Returns:
            A stream that has heard nothing yet.

        Raises:
            AudioError: The rate is not a whole number from 1,000 to 768,000.

        Example:
            >>> edgeuq.load("cough").stream(48_000).push(numpy.zeros(4_800))
            []
        """
        return Stream(self._screener.given(age_years, sound_check), sample_rate)

    def takes(
        self,
        saved: Mapping[str, Any] | str | bytes | None = None,
        *,
        age_years: float | None = None,
        sound_check: SoundCheck | None = None,
    ) -> Takes:
        """Start a series of up to three takes of one place on one chest, or go on with one.

        Args:
            saved: What `Takes.to_dict` gave, as it was or as JSON text.
            age_years: As for `screen`.
            sound_check: As for `screen`.

        Returns:
            A series that is empty, or holds the saved takes.

        Raises:
            EdgeUQError: `saved` is damaged, is another model's, or is from a newer edgeuq.

        Example:
            >>> edgeuq.load("lung").takes().add("wheeze.wav").decision
            'accept'
        """
        return Takes(self._screener.given(age_years, sound_check), saved)

    def examine(
        self, sites: Mapping[str, Result], *, age_years: float | None = None
    ) -> Examination:
        """Return one answer for a chest that was recorded at several places ("sites").

        Args:
            sites: Each site's name, and the result of its recording or of its takes.
            age_years: As for `screen`.

        Returns:
            The answer for the chest. A finding at any one site stands.

        Raises:
            EdgeUQError: There is no site.

        Example:
            >>> model = edgeuq.load("lung")
            >>> silence = model.screen(numpy.zeros(80_000), 8_000)
            >>> model.examine({"left": model.screen("wheeze.wav"), "right": silence}).label
            'wheeze'
        """
        return examine(sites, self._screener.spec, self._screener.given(age_years, None).age_years)


def load(model: str | os.PathLike[str] = "lung", backend: str | None = None) -> Model:
    """Load a model.

    Args:
        model: "lung" for a stethoscope, "cough" for a microphone, or the path of a bundle.
        backend: "onnx" or "tflite". By default it is ONNX, unless only TFLite is installed.

    Returns:
        The model, ready to screen.

    Raises:
        BundleError: The bundle is missing, damaged, or newer than this edgeuq.
        EdgeUQError: The back end is unknown, or cannot run here.

    Example:
        >>> edgeuq.load("cough").classes
        ('other', 'cough')
    """
    return Model(load_screener(model, backend))
