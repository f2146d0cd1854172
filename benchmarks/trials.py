"""What a month might do to a monitor, in minutes. Each trial gives its figures."""

import contextlib
import json
import random
import sqlite3
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from rigs import RATE, AudioServer, Broker, RunningMonitor, one_episode, stored_episodes, wait_until

Figures = dict[str, Any]

_HOUR_S = 3600


def long_replay(folder: Path, model: str, pcm: bytes, hours: float) -> Figures:
    """Memory is the resident size, read after each pass of the audio."""
    db, sizes_mb, pass_s = folder / f"{model}.db", [], len(pcm) / 2 / RATE
    started = time.monotonic()
    with RunningMonitor("--model", model, "--db", db) as monitor:
        for done in range(1, int(-(-hours * _HOUR_S // pass_s)) + 1):
            monitor.feed(pcm)
            if done * pass_s >= _HOUR_S:
                sizes_mb.append((monitor.memory_mb(), _size_mb(db)))
        monitor.finish()
    summary = monitor.of("summary")[0]
    memory_mb, database_mb = zip(*sizes_mb, strict=True)
    return {
        "hours": round(summary["end_s"] / _HOUR_S, 2),
        "times_real_time": round(summary["end_s"] / (time.monotonic() - started)),
        "episodes": summary["episodes"],
        "stored": len(stored_episodes(db)),
        "memory_after_an_hour_mb": round(memory_mb[0], 1),
        "memory_growth_mb": round(max(memory_mb) - memory_mb[0], 2),
        "largest_database_mb": round(max(database_mb), 2),
    }


def _size_mb(db: Path) -> float:
    return sum(path.stat().st_size for path in db.parent.glob(f"{db.name}*")) / 1e6


def audio_server_restarts(folder: Path, times: int) -> Figures:
    """Each delay runs from starting the server to the monitor's word that it is listening."""
    db, delays_s, rng = folder / "restarts.db", [], random.Random(0)
    with AudioServer() as server:
        server.start()
        with RunningMonitor("--mic", "--model", "cough", "--db", db, env=server.env) as monitor:

            def openings() -> list[dict[str, Any]]:
                return [line for line in monitor.of("listening") if "source" in line]

            for done in range(times + 1):
                wait_until(lambda done=done: len(openings()) > done, "the microphone")
                since_s = max([0, *(gap["end_s"] for gap in monitor.of("gap"))])
                wait_until(lambda s=since_s: monitor.window["end_s"] > s + 1, "a window")
                if done < times:
                    server.stop()
                    time.sleep(rng.uniform(0, 4))
                    delays_s.append(time.monotonic())
                    server.start()
            monitor.process.terminate()
            monitor.finish()
            delays_s = [
                line["seen"] - began for line, began in zip(openings()[1:], delays_s, strict=False)
            ]
    command = [sys.executable, "-m", "edgeuq", "history", "--db", db, "--json", "--list", "notes"]
    notes = map(
        json.loads, subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    )
    return {
        "restarts": len(delays_s),
        "slowest_s": round(max(delays_s), 2),
        "gaps_stored": sum(note["detail"] == "no_microphone" for note in notes),
    }


def kills(folder: Path, times: int) -> Figures:
    """One database throughout. Every fifth kill may come before the monitor has started."""
    db, pcm, rng = folder / "kills.db", one_episode(), random.Random(0)
    announced, damaged = {}, 0

    def keep_feeding(monitor: RunningMonitor) -> None:
        with contextlib.suppress(OSError, ValueError):
            while True:
                monitor.feed(pcm)

    for done in range(times):
        with RunningMonitor("--db", db) as monitor:
            threading.Thread(target=keep_feeding, args=[monitor]).start()
            if done % 5:
                monitor.wait_for("episode")
            time.sleep(rng.uniform(0, 0.8))
        announced |= {line["uid"]: line for line in monitor.of("episode")}
        if db.exists():
            # Read-only, so that the next monitor finds it as the kill left it.
            with contextlib.closing(
                sqlite3.connect(f"{db.as_uri()}?mode=ro", uri=True)
            ) as database:
                damaged += database.execute("PRAGMA integrity_check").fetchone() != ("ok",)
    stored = {row["uid"]: row for row in stored_episodes(db)}
    keys = ("id", "label", "start_s", "end_s")
    lost = sum(
        any(stored.get(uid, {}).get(k) != line[k] for k in keys) for uid, line in announced.items()
    )
    damaged += len(list(folder.glob("*.damaged-*")))
    return {"kills": times, "announced": len(announced), "lost": lost, "damaged": damaged}


def broker_outages(folder: Path, episodes: int) -> Figures:
    """`episodes` come before an outage, in it, and in it again after the monitor was killed."""
    pcm, announced = one_episode() * episodes, []
    with Broker() as broker:
        config = folder / "mqtt.toml"
        config.write_text(
            f'[history]\npath = "mqtt.db"\n[mqtt]\nhost = "127.0.0.1"\nport = {broker.port}'
        )
        broker.start()
        messages = broker.subscribe("edgeuq/+/episode")
        with RunningMonitor("--config", config) as monitor:
            monitor.feed(pcm)
            wait_until(lambda: len(messages) >= episodes, "the first episodes")
            broker.stop()
            monitor.feed(pcm)
            monitor.wait_for("episode", 2 * episodes)
        announced += monitor.of("episode")
        with RunningMonitor("--config", config) as monitor:
            monitor.feed(pcm)
            last = monitor.wait_for("episode", episodes)["uid"]
            broker.start()
            wait_until(
                lambda: last in [json.loads(m.payload)["uid"] for m in messages], "the outbox"
            )
            monitor.finish()
        announced += monitor.of("episode")
    received = [json.loads(message.payload)["uid"] for message in messages]
    return {
        "announced": len(announced),
        "delivered": len(set(received)),
        "in_order": list(dict.fromkeys(received)) == [line["uid"] for line in announced],
        "repeats": len(received) - len(set(received)),
    }
