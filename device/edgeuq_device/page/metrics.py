"""The live state in Prometheus's text format."""

from typing import Any

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    generate_latest,
)

from edgeuq.screening.monitor.state import STATES


def exposition(now: dict[str, Any]) -> tuple[str, bytes]:
    """Return the content type and the body. Counters start at each run."""
    registry = CollectorRegistry()

    def add(kind: Any, name: str, text: str, values: Any, label: str = "") -> None:
        if values is None:
            return
        metric = kind(f"edgeuq_{name}", text, [label] if label else [], registry=registry)
        for key, value in values.items() if label else [(None, values)]:
            child = metric.labels(key) if label else metric
            (child.inc if kind is Counter else child.set)(value)

    add(Gauge, "state", "1 for the present state.", {s: s == now["state"] for s in STATES}, "state")
    add(Gauge, "level_dbfs", "The sound's level.", now.get("level_dbfs"))
    add(Gauge, "breaths_per_minute", "The breathing rate.", now.get("breaths_per_minute"))
    add(Gauge, "storage_ok", "0 while the history cannot be written.", not now.get("storage_fault"))
    add(Gauge, "broker_connected", "1 while MQTT takes episodes.", now.get("broker_connected"))
    add(Counter, "episodes", "Episodes of each finding.", now.get("counts"), "label")
    add(Counter, "seconds", "Time in each state; listening is judged.", now.get("seconds"), "state")
    add(Counter, "noisy_seconds", "Time in which noise would hide a cough.", now.get("noisy_s"))
    add(Counter, "gaps", "Times that audio was lost.", now.get("gaps"))
    add(Counter, "dropped_records", "Records lost to a storage fault.", now.get("dropped_records"))
    # These would give each scrape's time as the counters' start.
    lines = generate_latest(registry).splitlines(keepends=True)
    return CONTENT_TYPE_LATEST, b"".join(
        line for line in lines if b"_created" not in line.split(b"{")[0]
    )
