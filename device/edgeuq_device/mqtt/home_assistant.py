"""The entities that Home Assistant discovers."""

from collections.abc import Sequence
from typing import Any

import edgeuq
from edgeuq_device.monitor.state import STATES

_EXPIRE_S = 100  # three missed states


def discovery(
    prefix: str, base: str, level: str, name: str, findings: Sequence[str]
) -> dict[str, dict[str, Any]]:
    """Each topic's config. No text of a user's is in a template."""

    def sensor(title: str, key: str, **more: Any) -> dict[str, Any]:
        source = {"state_topic": f"{base}/state", "value_template": f"{{{{ value_json.{key} }}}}"}
        return {"name": title, **source, "expire_after": _EXPIRE_S, **more}

    entities = {
        ("sensor", "state"): sensor("State", "state", device_class="enum", options=STATES),
        ("sensor", "episodes"): sensor("Episodes", "episodes", state_class="total_increasing"),
        ("sensor", "judged"): sensor("Time judged", "judged_percent", unit_of_measurement="%"),
        ("event", "episode"): {
            "name": "Episode",
            "state_topic": f"{base}/episode",
            "event_types": findings,
        },
    }
    device = {
        "identifiers": [f"edgeuq_{level}"],
        "name": name,
        "model": "edgeuq",
        "sw_version": edgeuq.__version__,
    }
    shared = {"device": device, "availability_topic": f"{base}/availability"}
    return {
        f"{prefix}/{kind}/edgeuq_{level}/{key}/config": {
            **own,
            **shared,
            "unique_id": f"edgeuq_{level}_{key}",
        }
        for (kind, key), own in entities.items()
        if prefix
    }
