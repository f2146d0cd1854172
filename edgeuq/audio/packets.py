"""One file's packets to samples, by PyAV, up to its end or the first damage."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from edgeuq.audio.boundaries import container_end, next_file, past_tag
from edgeuq.audio.source import Feed, Source
from edgeuq.audio.wav import WavHeader, from_24_in_32, read_header
from edgeuq.errors import AudioError

_OPTIONS = {
    # No playlist is among these, and no protocol is allowed, so a file cannot have others opened.
    "format_whitelist": "wav,w64,aiff,caf,au,flac,ogg,mp3,aac,amr,mov,matroska,asf,avi,flv,mpegts,"
    "ac3,eac3,wv,ape,tta,avr,iff,epaf,pvf,ircam,voc,nistsphere",
    "protocol_whitelist": "none",
    "max_probe_packets": "1",  # A WAV file's samples are otherwise searched for other formats.
    "ignore_length": "1",  # A WAV file's source ends where its audio does.
}
_CODEC_OPTIONS = {
    "flac": {"err_detect": "crccheck+explode"},  # A bad frame would be a burst of noise.
    "alac": {"flags2": "+skip_manual"},  # Its last packet is short, and would be cut again.
}
# FFmpeg takes G.721, G.723 and NMS ADPCM for these, and gives wrong samples with no error.
_MISTAKEN_CODECS = (("wav", "g726"), ("wav", "amrnb"), ("au", "g726le"))
_LOST_INDEX = "an m4a or MP4 file that was cut off has lost its index"
_SAMPLE_TYPES = {"u8": "u1", "s16": "i2", "s32": "i4", "s64": "i8", "flt": "f4", "dbl": "f8"}
_STATING_LENGTH = ("flac", "aiff", "caf", "mov", "matroska")
_XING_FRAMES = re.compile(rb"(?:Xing|Info)\0\0\0[\1\3\5\7\x09\x0b\x0d\x0f](....)", re.DOTALL)
_PCM_PACKET_BYTES = 1 << 17
_LEAST_PCM_PACKET_BYTES = 1 << 14
_MOST_FLAC_FRAME_BYTES = 1 << 18  # where the header does not say
_MOST_HEADER_BYTES = 2048
_CLOCK_JITTER_S = 0.05
_LENGTH_SLACK_S = 0.5
FRAMING_BYTES = 512  # What a container puts between two packets is shorter than this.


class Piece(NamedTuple):
    rate: int
    samples: np.ndarray  # (frames, channels), of the decoder's own type


class Loss(NamedTuple):
    """A loss is something wrong with a file, and how much sound it may hide."""

    text: str
    seconds: float = math.inf


class UnknownFormatError(AudioError):
    """A file has no sound track that FFmpeg decodes. The text is the cause."""


class Track:
    """The first sound track of one file, up to any damage or another file that was joined on.

    A pipe may be live, so it is read on past both.
    """

    def __init__(self, source: Source, wav: WavHeader | None = None) -> None:
        import av  # It takes 19 MB, which a microphone's monitor must not pay.

        self._source, self._error = source, av.FFmpegError
        # FFmpeg probes the first packet, so a large one would slow every short file down.
        size = min(_PCM_PACKET_BYTES, max(_LEAST_PCM_PACKET_BYTES, source.size // 256))
        # A pipe's live audio is held back for this many microseconds.
        options = {"analyzeduration": "100000"} if source.is_pipe else {"max_size": str(size)}
        options |= {"fflags": "+noparse"} if wav and wav.pcm_codec else {}
        # Given the chance, FFmpeg reads what follows a WAV file's stated size as chunks.
        self._feed = Feed(source, seekable=not wav)
        try:
            self._file = av.open(
                self._feed, "r", container_options=_OPTIONS | options, metadata_errors="ignore"
            )
        except av.FFmpegError as error:
            self._feed.check()
            is_mp4 = source.peek(4, 4) == b"ftyp"
            raise UnknownFormatError(_LOST_INDEX if is_mp4 else error.strerror) from None
        self.container: str = self._file.format.name.split(",")[0]
        self._wav = wav = wav or read_header(source)  # A pipe's header has come by now.
        tracks = self._file.streams.audio
        stream: Any = next((track for track in tracks if track.codec_context), None)
        codec: Any = stream and stream.codec_context
        self._stream: Any = stream
        self._codec: Any = codec
        big_endian = source.peek(0, 4) == b"RIFX"
        if not codec or big_endian or (self.container, codec.name) in _MISTAKEN_CODECS:
            cause = "in an unknown codec" if tracks else "with no sound track"
            with self._file:
                raise UnknownFormatError(f"it is {self._file.format.long_name} {cause}")
        if wav and wav.pcm_codec not in (None, codec.name):
            # FFmpeg takes 24 bits in 4 bytes for floats, and some samples for an MP3 stream.
            self._codec = av.CodecContext.create(wav.pcm_codec, "r")
            self._codec.sample_rate, self._codec.layout = wav.rate, f"{wav.channels} channels"
        self._codec.options = _CODEC_OPTIONS.get(codec.name, {})
        self.rate: int = self._codec.sample_rate
        self._tick_s = float(self._stream.time_base)
        self._start = self.end = 0  # of the bytes that are accounted for
        self.seconds = self._clock_s = self._frame_s = 0.0  # The clock counts pauses too.
        self.damaged = self._in_doubt = False
        self._skipped_bytes = 0

    def pieces(self, losses: list[Loss]) -> Iterator[Piece]:
        """Decode, and then add to `losses` what is missing before `end`."""
        others = False
        with self._file:
            try:
                for packet in self._packets(losses):
                    if packet.stream.index == self._stream.index:
                        yield from self._decode(packet)
                    elif packet.stream.type == "audio" and packet.size:
                        others = True
            except (self._error, IndexError):  # PyAV raises the second if damage adds a stream.
                self.damaged = not self._another_starts(FRAMING_BYTES)
            self._feed.check()
            missing_s = self._stated_s() - max(self.seconds, self._clock_s)
        if others:
            losses.append(Loss("the file has a second sound track, and only the first was read"))
        if self._skipped_bytes > FRAMING_BYTES:
            losses.append(Loss(f"{self._skipped_bytes:,} damaged bytes were passed over"))
        if missing_s > _LENGTH_SLACK_S:
            text = f"the file is truncated or damaged: {missing_s:.1f} s of its stated length"
            losses.append(Loss(f"{text} is missing", missing_s))
        if not self.damaged:
            self.end = container_end(self._source, self.container, self.end)

    def _packets(self, losses: list[Loss]) -> Iterator[Any]:
        """Yield packets while each follows the last. FFmpeg passes over damage without a word."""
        source, last = self._source, None
        for packet in self._file.demux():
            if packet.pos is None and not self.end and packet.stream.type != "audio":
                continue  # It is cover art.
            # An Ogg page's packets share a position.
            start, last = self.end if packet.pos in (None, last) else packet.pos, packet.pos
            if not self.end:
                self._start = start
                if self._starts_late(packet):
                    losses.append(Loss("the start of the file is damaged and could not be read"))
            elif packet.size and not self._follows(packet, start):
                if not source.is_pipe:
                    self.damaged = not self._another_starts(max(1, start - self.end))
                    return
                self._skipped_bytes += max(packet.size, start - self.end)
            if self.container == "flac" and (size := self._flac_frame_bytes(packet, start)):
                frame = type(packet)(bytes(packet)[:size])
                frame.stream = self._stream
                yield frame
                self.end = start + size
                self.damaged = not self._another_starts(1)
                return
            yield packet
            self.end = max(self.end, start + packet.size)

    def _follows(self, packet: Any, start: int) -> bool:
        head = bytes(memoryview(packet)[:16])
        if self.container == "mp3":  # What lies between two frames comes as the head of a packet.
            return head[0] == 0xFF
        if self.container == "aac":  # FFmpeg's positions run on over a hole.
            return self._source.is_pipe or self._source.peek(self.end, len(head)) == head
        hole = start - self.end > FRAMING_BYTES and self.container != "mov"
        # Ogg's timestamps run on over a hole. Elsewhere one may be an index, so the clock decides.
        if hole and (self.container == "ogg" or self._another_starts(start - self.end)):
            return False
        # A browser's recording may pause, so only in FLAC is a jump alone proof of a loss.
        self._in_doubt |= hole or self.container == "flac"
        if packet.stream.index != self._stream.index or not self._in_doubt:
            return True
        self._in_doubt = False
        return not self.seconds or self._time_s(packet) - self._clock_s < _CLOCK_JITTER_S

    def _flac_frame_bytes(self, packet: Any, start: int) -> int:
        """Return where to cut a packet that has something else as its tail, or 0."""
        stream_info = self._codec.extradata or b""
        most = int.from_bytes(stream_info[7:10]) or _MOST_FLAC_FRAME_BYTES
        if self._source.is_pipe or (packet.size <= most and packet.pts is not None):
            return 0
        if another := next_file(self._source, start, packet.size):
            return another - start
        return most if packet.size > most else 0

    def _starts_late(self, first: Any) -> bool:
        """Tell whether more lies before the first packet than a header would fill."""
        # A video's sound may start late, and a pipe's tags have not been skipped.
        if self._file.streams.video or self._source.is_pipe:
            return False
        late = (
            self.container in ("ogg", "matroska", "flac") and self._time_s(first) > _LENGTH_SLACK_S
        )
        lead = self._start - len(self._codec.extradata or b"")
        return (late or self.container in ("mp3", "aac")) and lead > _MOST_HEADER_BYTES

    def _another_starts(self, within: int) -> bool:
        source, at = self._source, self.end
        return past_tag(source, at) > at or next_file(source, at, within) is not None

    def _decode(self, packet: Any) -> Iterator[Piece]:
        try:
            frames = self._codec.decode(packet)
        except self._error:
            # Some Android apps save the codec's settings as the first packet.
            if self.end and not self._source.is_pipe:
                raise
            self._skipped_bytes += packet.size
            return
        self._clock_s = self._time_s(packet)
        for frame in frames:
            length_s = frame.samples / frame.sample_rate
            self.seconds, self._clock_s = self.seconds + length_s, self._clock_s + length_s
            self._frame_s = max(self._frame_s, length_s)
            samples = _samples_of(frame)
            padded = self._wav and self._wav.is_24_in_32
            yield Piece(frame.sample_rate, from_24_in_32(samples) if padded else samples)

    def _time_s(self, packet: Any) -> float:
        return self._clock_s if packet.pts is None else packet.pts * self._tick_s

    def _stated_s(self) -> float:
        """Return the length in the header, or 0 if there is none."""
        source, start = self._source, self._start
        if self._wav and not source.is_pipe:
            return self.seconds * self._wav.size / max(1, self.end - start)
        if self.container == "mp3":
            xing = _XING_FRAMES.search(source.peek(max(0, start - 1500), min(start, 1500)))
            return int.from_bytes(xing[1]) * self._frame_s if xing else 0
        if self.container == "matroska" and len(self._file.streams) == 1:
            return (self._file.duration or 0) / 1e6
        if self.container not in _STATING_LENGTH or self._codec.name.startswith(("gsm", "adpcm")):
            return 0
        return (self._stream.duration or 0) * self._tick_s


def _samples_of(frame: Any) -> np.ndarray:
    kind = _SAMPLE_TYPES[frame.format.name.removesuffix("p")]
    channels = frame.layout.nb_channels
    if channels == 1 or not frame.format.is_planar:
        return np.frombuffer(frame.planes[0], kind, frame.samples * channels).reshape(-1, channels)
    return np.stack([np.frombuffer(plane, kind, frame.samples) for plane in frame.planes], axis=1)
