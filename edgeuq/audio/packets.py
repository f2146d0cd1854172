"""One file's packets to samples, by PyAV, with an account of what could not be decoded."""

import math
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from edgeuq.audio.boundaries import container_end, find, first_mp4, next_file, past_tag
from edgeuq.audio.source import Feed, Source

# No playlist is among these, and no protocol is allowed, so a file cannot have others opened.
_CONTAINERS = (
    "wav,w64,aiff,caf,au,flac,ogg,mp3,aac,amr,mov,matroska,asf,avi,flv,mpegts,ac3,eac3,wv,"
    "ape,tta,avr,iff,epaf,pvf,ircam,voc,nistsphere"
)
_OPTIONS = {
    "format_whitelist": _CONTAINERS,
    "protocol_whitelist": "none",
    "max_probe_packets": "1",  # A WAV file's samples are otherwise searched for other formats.
}
_PCM_PACKET_BYTES = 1 << 17
_LEAST_PCM_PACKET_BYTES = 1 << 14
_SAMPLE_TYPES = {"u8": "u1", "s16": "i2", "s32": "i4", "s64": "i8", "flt": "f4", "dbl": "f8"}
_CLOCKLESS = ("mp3", "aac", "amr", "ogg")  # Their timestamps run on past a hole.
# What FFmpeg takes G.721, G.723 and NMS ADPCM for.
_MISTAKEN_CODECS = (("wav", "g726"), ("wav", "amrnb"), ("au", "g726le"))
_BARE_FRAMES = ("aac", "flac")
_MOST_FLAC_FRAME_BYTES = 1 << 15  # where the header does not say
_STATING_LENGTH = ("flac", "aiff", "caf", "wav", "mov", "matroska")
_XING_FRAMES = re.compile(rb"(?:Xing|Info)\0\0\0[\1\3\5\7\x09\x0b\x0d\x0f](....)", re.DOTALL)
_PLACEHOLDER_SIZES = 0x7FFF0000  # and above: what a recorder writes before it knows the size
_MOST_FILLED_S = 3600  # A damaged timestamp can claim years.
_MOST_HEADER_BYTES = 2048
_CLOCK_JITTER_S = 0.003
_LENGTH_SLACK_S = 0.5
FRAMING_BYTES = 512  # What a container puts between two packets is shorter than this.


class Piece(NamedTuple):
    rate: int
    samples: np.ndarray  # (frames, channels), of the decoder's own type


class Loss(NamedTuple):
    """A loss is something wrong with a file, and how much sound it may hide."""

    text: str
    seconds: float = math.inf


class UnknownFormatError(Exception):
    """A file's format is unknown. The error's text is the cause."""


class Track:
    """A track is the first sound track of one file.

    It stops where another file has been joined on.
    """

    def __init__(self, source: Source, **options: str) -> None:
        """Raise UnknownFormatError if the file has no sound track to decode."""
        import av  # It takes 19 MB, which a microphone's monitor must not pay.

        self._source, self._error = source, av.FFmpegError
        if source.is_pipe:
            options["analyzeduration"] = "100000"  # Microseconds that live audio is held back.
        else:
            # FFmpeg probes the first packet, so a large one would slow every short file down.
            size = min(_PCM_PACKET_BYTES, max(_LEAST_PCM_PACKET_BYTES, source.size // 256))
            options["max_size"] = str(size)
        # Given the chance, FFmpeg reads the zeros after a WAV file's audio as millions of chunks.
        self._feed = Feed(first_mp4(source), seekable=source.peek(8, 4) != b"WAVE")
        self._sized = "ignore_length" not in options
        try:
            self._file = av.open(
                self._feed, "r", container_options=_OPTIONS | options, metadata_errors="ignore"
            )
        except av.FFmpegError as error:
            self._feed.check()
            raise UnknownFormatError(error.strerror) from None
        tracks = self._file.streams.audio
        self._stream: Any = next((track for track in tracks if track.codec_context), None)
        if self._stream is None:
            self._file.close()
            raise UnknownFormatError(
                "its sound's codec is unknown" if tracks else "it has no sound track"
            )
        self.container: str = self._file.format.name.split(",")[0]
        self.codec: str = self._stream.codec_context.name
        self.rate: int = self._stream.codec_context.sample_rate
        if self._is_misread():
            self._file.close()
            raise UnknownFormatError("its sound's codec is unknown")
        if self.codec == "flac":  # A frame that fails its checksum would be a burst of noise.
            stream_info = self._stream.codec_context.extradata or b""
            self._most_bytes = int.from_bytes(stream_info[7:10]) or _MOST_FLAC_FRAME_BYTES
            self._stream.codec_context.options = {"err_detect": "crccheck+explode"}
        if self.codec == "alac":  # Its last packet is already short, and would be cut again.
            self._stream.codec_context.options = {"flags2": "+skip_manual"}

        self.frames = 0
        self.end = 0  # of the bytes that are accounted for
        self.losses: list[Loss] = []
        self.seconds = self._lost_s = self._paused_s = 0.0
        self._first_loss_s: float | None = None
        self._good_bytes = self._audio_start = self._frame_samples = 0
        self._other_tracks: set[int] = set()

    def _is_misread(self) -> bool:
        """Tell whether this is one of the rare files for which FFmpeg gives wrong samples and no
        error.
        """
        stated_pcm = self.container == "wav" and self._stream.codec_context.codec_tag == "\1\0\0\0"
        return (
            self._source.peek(0, 4) == b"RIFX"
            or (stated_pcm and not self.codec.startswith("pcm"))
            or (self.container, self.codec) in _MISTAKEN_CODECS
        )

    def pieces(self, start_s: float = 0.0) -> Iterator[Piece]:
        """Decode. A bad stretch becomes silence of its length, so that later times stay true."""
        with self._file:
            yield from self._decode()
            self._feed.check()
            self._account(start_s)

    def _decode(self) -> Iterator[Piece]:
        stream, tick_s = self._stream, float(self._stream.time_base)
        skipped, due_s = 0, None
        for packet, hole, end in self._packets():
            skipped += hole
            if packet.stream_index != stream.index:
                self._note_other(packet)
                self.end = self.end if skipped else end
                continue
            try:
                frames = packet.decode()
            except self._error:
                skipped += packet.size
                continue
            for frame in frames:
                piece, rate = _samples_of(frame), frame.sample_rate
                at_s = None if frame.pts is None else frame.pts * tick_s
                if not self.frames and (lead := self._lost_lead(at_s or 0)):
                    skipped, due_s = skipped + lead, 0.0
                late_s = 0.0 if at_s is None or due_s is None else at_s - due_s
                # A browser's recording may pause, so only in FLAC is a late frame proof of loss.
                if skipped or self.container == "flac":
                    yield from self._silence(late_s, skipped, Piece(rate, piece))
                else:
                    self._paused_s += late_s if self.frames else max(0.0, at_s or 0.0)
                skipped, due_s = 0, (due_s or 0) if at_s is None else at_s
                due_s += len(piece) / rate
                self.frames += len(piece)
                self.seconds += len(piece) / rate
                self._frame_samples = max(self._frame_samples, len(piece))
                yield Piece(rate, piece)
            if packet.size and not skipped:
                self.end, self._good_bytes = end, self._good_bytes + packet.size

    def _lost_lead(self, first_s: float) -> int:
        """Give the bytes before the first frame if they are too many to be only a header."""
        lead = self._audio_start - len(self._stream.codec_context.extradata or b"")
        starts_late = self.container in ("ogg", "matroska") and first_s > _LENGTH_SLACK_S
        # A video's sound may start late, and a pipe's tags have not been skipped.
        plain = not (self._file.streams.video or self._source.is_pipe)
        suspect = plain and (starts_late or self.container in ("mp3", "aac"))
        return lead if suspect and lead > _MOST_HEADER_BYTES else 0

    def _packets(self) -> Iterator[tuple[Any, int, int]]:
        """Give each packet, the bytes passed over before it, and the byte after it."""
        source, container, last, end, hole = self._source, self.container, None, 0, 0
        bare = container in _BARE_FRAMES
        try:
            for packet in self._file.demux():
                start = packet.pos
                if start is None and packet.stream.type != "audio":
                    continue  # It is cover art.
                if bare and end:  # FFmpeg's positions in these go wrong after a hole.
                    start = (
                        find(source, bytes(memoryview(packet)[:16]), end) if packet.size else end
                    )
                elif start is None or start == last:  # An Ogg page's packets share a position.
                    start = end
                last, self._audio_start = packet.pos, self._audio_start if end else start
                if end and start - end > (0 if bare else FRAMING_BYTES) and container != "mov":
                    if self._another_starts(end, start - end):
                        return
                    hole += start - end
                if end or packet.pos is not None:
                    end = max(end, start + packet.size)
                # What lies between two frames comes as the head of an MP3 packet.
                if container == "mp3" and packet.size and memoryview(packet)[0] != 0xFF:
                    if self._another_starts(start, 1):
                        return
                    hole += packet.size
                    continue
                # In FLAC it comes as the tail of one.
                if container == "flac" and (packet.size > self._most_bytes or packet.pts is None):
                    if another := next_file(source, start, packet.size):
                        own = type(packet)(source.peek(start, another - start))
                        own.stream = self._stream
                        yield own, hole, another
                        return
                    yield packet, hole, min(end, start + self._most_bytes)
                else:
                    yield packet, hole, end
                if container == "wav" and self._sized and end - self._audio_start == self._wav_size:
                    return
                hole = 0
        except self._error:
            return  # What is left is counted from `end`.

    @cached_property
    def _wav_size(self) -> int | None:
        """Give the bytes of audio that a plain WAV file's header states."""
        head = self._source.peek(self._audio_start - 8, 8)
        plain = self._source.peek(0, 4) == b"RIFF" and head.startswith(b"data")
        return int.from_bytes(head[4:], "little") if plain else None

    def _another_starts(self, at: int, count: int) -> bool:
        return past_tag(self._source, at) > at or next_file(self._source, at, count) is not None

    def _silence(self, late_s: float, skipped: int, like: Piece) -> Iterator[Piece]:
        if self.container in _CLOCKLESS:
            bytes_per_s = self._good_bytes / self.seconds if self.seconds else 0
            late_s = skipped / (bytes_per_s or (self._file.bit_rate or 64_000) / 8)
        if late_s < _CLOCK_JITTER_S:
            return
        if self._first_loss_s is None:
            self._first_loss_s = self.seconds
        filled_s = max(0, min(late_s, _MOST_FILLED_S - self._lost_s))
        self._lost_s += late_s
        self.seconds += filled_s
        rest = like.samples.dtype.type(128 if like.samples.dtype == np.uint8 else 0)
        shape = (round(filled_s * like.rate), like.samples.shape[1])
        for start in range(0, shape[0], like.rate):
            yield Piece(like.rate, np.broadcast_to(rest, shape)[start : start + like.rate])

    def _note_other(self, packet: Any) -> None:
        """Another track matters once it has any sound, or cannot be checked for it."""
        if packet.stream.type != "audio" or packet.stream_index in self._other_tracks:
            return
        try:
            frames = packet.decode() if packet.stream.codec_context else None
        except self._error:
            frames = None
        if frames is None or any(np.ptp(_samples_of(frame)) > 1e-9 for frame in frames):
            self._other_tracks.add(packet.stream_index)

    def _account(self, start_s: float) -> None:
        self.end = container_end(self._source, self.container, self.end)
        if others := len(self._other_tracks):
            which = "a second sound track" if others == 1 else f"{others} more sound tracks"
            self.losses.append(Loss(f"the file has {which}, and only the first was read"))
        if self._first_loss_s is not None:
            text = f"{self._lost_s:.2f} s is damaged and could not be read"
            at_s = start_s + self._first_loss_s
            self.losses.append(Loss(f"{text}, first at {at_s:.1f} s", self._lost_s))
        stated_s = self._stated_s()
        if stated_s is None:
            self.losses.append(Loss("the WAV header is unfinished", 0))
        elif (missing_s := stated_s - self.seconds) > _LENGTH_SLACK_S:
            text = f"the file is truncated or damaged: {missing_s:.1f} s of its stated length"
            self.losses.append(Loss(f"{text} is missing", missing_s))

    def _stated_s(self) -> float | None:
        """Give the length in the header: 0 if the format has none, None if it was left open."""
        source, stream, start = self._source, self._stream, self._audio_start
        if not self.frames and self.container in ("wav", "mp3"):
            return 0
        if self.container == "mp3":
            xing = _XING_FRAMES.search(source.peek(max(0, start - 1500), min(start, 1500)))
            return int.from_bytes(xing[1]) * self._frame_samples / self.rate if xing else 0
        if (size := self._wav_size) is not None:
            if not size or (size >= _PLACEHOLDER_SIZES and start + size != self.end):
                return None
            return self.seconds * size / max(1, self.end - start)
        if self.container == "matroska" and len(self._file.streams) == 1:
            return (self._file.duration or 0) / 1e6 - self._paused_s
        if self.container not in _STATING_LENGTH or self.codec.startswith(("gsm", "adpcm")):
            return 0
        return float((stream.duration or 0) * stream.time_base) - self._paused_s


def _samples_of(frame: Any) -> np.ndarray:
    kind = _SAMPLE_TYPES[frame.format.name.removesuffix("p")]
    channels = frame.layout.nb_channels
    if channels == 1 or not frame.format.is_planar:
        return np.frombuffer(frame.planes[0], kind, frame.samples * channels).reshape(-1, channels)
    return np.stack([np.frombuffer(plane, kind, frame.samples) for plane in frame.planes], axis=1)
