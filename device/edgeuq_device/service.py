"""The monitor's loop, from a source to the history and everyone who is told."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from edgeuq import SoundCheck
from edgeuq.errors import BundleError
from edgeuq.screening.monitor.engine import Line, status
from edgeuq.screening.monitor.items import Chunk, Item, Opened, Pause
from edgeuq.screening.monitor.state import STATES
from edgeuq.screening.screener import Screener
from edgeuq_device.config import Config, ConfigError
from edgeuq_device.lifecycle import Notifier, StopSignals
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.monitor.snapshot import Live

if TYPE_CHECKING:
    from edgeuq_device.history.recorder import OnOverlap, Recorder
    from edgeuq_device.history.sound_checks import SoundChecks
    from edgeuq_device.mqtt.client import Publisher
    from edgeuq_device.page.guide import Guide

_CHECK_EVERY_S = 3.0  # how often to look for a new sound check


class Service:
    """All that touches audio or the history runs on the caller's thread, and nothing networked."""

    def __init__(
        self, config: Config, screener: Screener, monitor: Monitor, show: Callable[[Line], None]
    ) -> None:
        if (config.clips.keep or config.mqtt.host) and not config.history.path:
            raise ConfigError("clips and MQTT need a history: set history.path, or give --db")
        self._config, self._screener, self._monitor, self._show = config, screener, monitor, show
        self._live = Live(config.device_name, asdict(screener.info))
        self._notifier = Notifier()
        self._recorder: Recorder | None = None
        self._publisher: Publisher | None = None
        self._guide: Guide | None = None
        self._rate, self._source = 0, ""
        self._check: tuple[float, float] | None = None  # the time and level of the one in use
        self._checks: SoundChecks | None = None
        self._check_due_s = 0.0

    def run(
        self, items: Iterator[Item], on_overlap: "OnOverlap" = "keep", stored_check: bool = False
    ) -> bool:
        """Monitor the items, and say whether all was stored. It is summed up however it ends.

        With `stored_check` the source is a microphone, whose sound check the history may hold.
        """
        with StopSignals() as stop, ExitStack() as stack:
            early = self._start(stack, on_overlap, stored_check)
            self._notifier.send("READY=1")
            try:
                while (item := stop.wait_for(items)) is not None:
                    self._step(item)
                    self._tell(early)
                    early = []
            finally:
                self._notifier.send("STOPPING=1")
                self._finish(early)
        return not (self._recorder and self._recorder.fault)

    def _start(self, stack: ExitStack, on_overlap: "OnOverlap", stored_check: bool) -> list[Line]:
        """Return the lines that are to follow the first, which names the source."""
        config, screener = self._config, self._screener
        lines: list[Line] = []
        if failed := screener.self_test():
            raise BundleError(
                f"the model's self-test failed on this machine, for {', '.join(failed)}"
            )
        if config.history.path:
            from edgeuq_device.history.recorder import Recorder

            self._recorder = Recorder(config, self._monitor, screener.info)
            stack.callback(self._recorder.release)
            lines += self._recorder.place(on_overlap)
            stack.enter_context(self._live.shared(Path(config.history.path)))
        if config.mqtt.host and self._recorder:
            from edgeuq_device.mqtt.client import Publisher

            self._publisher = Publisher(config, self._live, screener.spec)
            self._recorder.on_open = self._publisher.follow
            self._recorder.delivered = self._publisher.delivered
        if self._recorder:
            lines += self._recorder.commit(now=True)
        self._update()
        if self._publisher:
            self._publisher.start()
        if config.page.serve:
            lines.append(self._serve(stack))
        if screener.spec.task.counted and (self._guide or self._recorder):
            from edgeuq_device.history.sound_checks import SoundChecks

            self._checks = SoundChecks(config.history.path if stored_check else "")
            if self._guide:
                self._guide.checks = self._checks
        return lines

    def _serve(self, stack: ExitStack) -> Line:
        from edgeuq_device.page.guide import Guide
        from edgeuq_device.page.routes import Site
        from edgeuq_device.page.server import PageError, serving

        self._guide = Guide(self._screener, self._config.history.path)
        site = Site(self._live.name, self._config.history.path, self._live.now, self._guide)
        try:
            url = stack.enter_context(serving(self._config.page, site))
        except PageError as error:  # listening matters more than being seen to
            return status("page_failed", f"There is no page: {error}")
        return status("serving", f"The page is at {url}", url=url)

    def _step(self, item: Item) -> None:
        if isinstance(item, Opened):
            self._rate, self._source, self._check_due_s = item.sample_rate, item.name, 0.0
        if self._checks and self._monitor.now_s >= self._check_due_s:
            self._check_due_s = self._monitor.now_s + _CHECK_EVERY_S
            check = self._checks.latest(self._source, self._screener.info.hash)
            if check != self._check:
                self._check = check
                self._monitor.use(SoundCheck(check[1] if check else None))
        if self._guide and self._guide.hear(item, self._rate) and isinstance(item, Chunk):
            item = Pause(len(item.samples) / self._rate, item.at)
        if isinstance(item, Chunk) and self._recorder:
            fits = self._recorder.free_s * self._rate if item.at is None else math.inf
            if fits < len(item.samples):  # only a recording can be refused, and never live sound
                self._step(Chunk(item.samples[: int(fits)]))
                raise self._recorder.overrun()
            self._recorder.hear(item.samples, self._rate)
        self._record(self._monitor.push(item))
        if self._publisher:
            self._tell(self._publisher.news())
        self._update()
        self._notifier.ping()

    def _record(self, lines: Iterable[Line]) -> None:
        """Store lines before showing them, so that a reader who has gone away costs no record."""
        if recorder := self._recorder:
            lines = [*filter(None, map(recorder.take, lines)), *recorder.commit()]
        else:
            self._monitor.timeline.take_minutes()  # or they would pile up
        self._tell(lines)

    def _finish(self, early: list[Line]) -> None:
        *lines, summary = self._monitor.finish()
        if recorder := self._recorder:
            lines = [*filter(None, map(recorder.take, lines)), *recorder.close()]
            if self._publisher:
                self._publisher.close()
                lines += recorder.commit(now=True)  # how far the outbox got
        self._tell([*early, *lines, summary])

    def _tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self._live.see(line)
            if self._publisher:
                self._publisher.see(line)
            if line["type"] == "status" and line["state"] in STATES:
                self._notifier.send("STATUS=" + " ".join(line["message"].split()))
            self._show(line)

    def _update(self) -> None:
        recorder, publisher = self._recorder, self._publisher
        self._live.update(
            self._monitor,
            storage_fault=recorder.fault if recorder else None,
            sound_check=self._check and self._check[0],
            dropped_records=recorder.dropped_records if recorder else 0,
            broker_connected=publisher.delivering if publisher else None,
        )
