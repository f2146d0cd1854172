"""A monitor's lines, for people."""

import click

from edgeuq.cli.common import print_result, print_row
from edgeuq.screening.monitor.engine import Line
from edgeuq.screening.monitor.state import STATES
from edgeuq.screening.monitor.timeline import LEAST_JUDGED_S
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.monitor.verdicts import phrases


class Narrator:
    """A narrator prints a window only when its answer is new."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor, self._counted = monitor, monitor.spec.task.counted
        self._said = ""

    def tell(self, line: Line) -> None:
        match line:
            case {"type": "status", "start_s": at_s}:
                click.echo(f"{_clock(at_s)}  {line['message']}")
            case {"type": "status"}:
                click.echo(line["message"])
            case {"type": "window", "decision": "accept" | "partial"} if not self._counted:
                said = line["label"] or ". ".join(phrases(line["verdicts"]))
                if said != self._said:
                    click.echo(f"{_clock(line['end_s'])}  {said}")
                self._said = said
            case {"type": "episode"} if self._counted:
                click.echo(
                    f"{_clock(line['start_s'])}  {line['label']} {line['id'] or 'not stored'}"
                )
            case {"type": "episode"}:
                span = f"{_clock(line['start_s'])} to {_clock(line['end_s'])}"
                click.echo(
                    f"         episode {line['id'] or 'not stored'}: {line['label']} from {span}"
                )
            case {"type": "prompt"}:
                click.echo(f"{_clock(line['end_s'])}  {line['message']}")
            case {"type": "summary"}:
                print_result("All of the audio", self._monitor.whole())
                print_row("time", _time_in_words(line))
                print_row("episodes", counts_in_words(line))


def _time_in_words(summary: Line) -> str:
    judged, unsure, unheard = (_clock(summary[f"{state}_s"]) for state in STATES)
    noisy = f" (too noisy or faint {_clock(summary['noisy_s'])})" if summary["noisy_s"] else ""
    return (
        f"judged with an answer {judged} ({summary['judged_share']:.0%}), "
        f"could not tell {unsure}{noisy}, not hearing {unheard}"
    )


def counts_in_words(summary: Line) -> str:
    if not summary["listening_s"]:
        return "unknown, since nothing was judged"
    enough, parts = round(summary["listening_s"]) >= LEAST_JUDGED_S, []
    for label, count in summary["counts"].items():
        rate = f" ({count * 3600 / summary['listening_s']:.1f} a judged hour)" if enough else ""
        unsure = not count and summary["verdicts"][label] == "unsure"
        parts.append(f"{label} not ruled out" if unsure else f"{label} {count}{rate}")
    return ", ".join(parts) + ("" if enough else " (no rate, with under an hour judged)")


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"
