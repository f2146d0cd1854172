"""A monitor's lines, for people."""

import click

from edgeuq.cli.common import print_result
from edgeuq_device.monitor import Line, Monitor


class Narrator:
    """Prints a window only when the answer has changed."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._state = ""

    def tell(self, line: Line) -> None:
        match line:
            case {"type": "status", "state": "listening"}:
                click.echo(f"Listening to {line['source']} at {line['sample_rate']} Hz.")
            case {"type": "status", "state": "gap"}:
                click.echo(f"{line['lost_s']:.1f} s of audio was lost.")
            case {"type": "status"}:
                click.echo(line["message"])
            case {"type": "window"} if self._monitor.counted:
                self._tell_hearing(line)
            case {"type": "episode"} if self._monitor.counted:
                click.echo(f"{_clock(line['start_s'])}  {line['label']} {line['id']}")
            case {"type": "window"}:
                state = line["label"] or f"cannot tell ({line['reason'].replace('_', ' ')})"
                # A stream's first windows are always too short, which is no news.
                if state != self._state and line["reason"] != "too_short":
                    click.echo(f"{_clock(line['end_s'])}  {state}")
                    self._state = state
            case {"type": "episode"}:
                span = f"{_clock(line['start_s'])} to {_clock(line['end_s'])}"
                click.echo(f"         episode {line['id']}: {line['label']} from {span}")
            case {"type": "prompt"}:
                click.echo(f"{_clock(line['end_s'])}  {line['message']}")
            case {"type": "summary"}:
                print_result("All of the audio", self._monitor.stream.summary())

    def _tell_hearing(self, line: Line) -> None:
        """Between counted events, the only news is whether it can hear."""
        deaf = line["reason"] in ("silent", "clipped", "unfamiliar")
        state = f"cannot tell ({line['reason']})" if deaf else "listening"
        if state != (self._state or "listening"):
            click.echo(f"{_clock(line['end_s'])}  {state}")
        self._state = state


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"
