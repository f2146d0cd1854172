"""Real servers and a real monitor as child processes, for the soak and the tests."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion

from edgeuq.audio.read import read_mono

RATE = 16000
PATIENCE_S = 60
MOSQUITTO_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
_SOUNDS = Path(__file__).parents[1] / "tests/releases/2/audio"

Line = dict[str, Any]


def wait_until(condition: Callable[[], Any], what: str, patience_s: float = PATIENCE_S) -> Any:
    deadline = time.monotonic() + patience_s
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return outcome


def one_episode() -> bytes:
    """Half a minute of synthetic breathing with a wheeze in it, as 16-bit PCM."""
    parts = [read_mono(_SOUNDS / f"{name}.flac", RATE) for name in ("wheeze", "normal", "normal")]
    return (np.concatenate(parts) * 32767).astype("<i2").tobytes()


def stored_episodes(db: Path) -> list[Line]:
    command = [sys.executable, "-m", "edgeuq", "history", "--db", str(db), "--json"]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


class RunningMonitor:
    """`edgeuq monitor --json`. Of the windows, only the last is kept."""

    first_flags: tuple[object, ...] = ()  # the arguments win over these

    def __init__(self, *arguments: object, env: dict[str, str] | None = None) -> None:
        source = () if "--mic" in arguments else ("--input", "-", "--rate", RATE)
        command = [sys.executable, "-m", "edgeuq", "monitor", "--json", *source]
        command += [*self.first_flags, *arguments]
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=env,
            bufsize=0,
        )
        self.lines: list[Line] = []
        self.window: Line = {"end_s": 0}
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self) -> "RunningMonitor":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def of(self, kind: str) -> list[Line]:
        """By type, or a status by its state."""
        return [line for line in self.lines if kind in (line["type"], line.get("state"))]

    def wait_for(self, kind: str, count: int = 1) -> Line:
        return wait_until(lambda: self.of(kind)[count - 1 :], f"{kind} number {count}")[0]

    def feed(self, pcm: bytes) -> None:
        self.process.stdin.write(pcm)

    def finish(self) -> int:
        self.process.stdin.close()
        self._reader.join()
        return self.process.wait()

    def kill(self) -> None:
        self.process.kill()
        self.finish()

    def memory_mb(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def _read(self) -> None:
        with open(self.process.stdout.fileno(), "rb", closefd=False) as pipe:
            for text in pipe:
                if text.endswith(b"\n"):
                    line = json.loads(text) | {"seen": time.monotonic()}
                    if line["type"] == "window":
                        self.window = line
                    else:
                        self.lines.append(line)
        self.process.stdout.close()


class _Server:
    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory()  # a socket's path must be short
        self.folder = Path(self._scratch.name)
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._scratch.cleanup()

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait()
        self.process = None


class AudioServer(_Server):
    """PulseAudio, whose null sink stands in for a microphone."""

    def __init__(self, rate: int = RATE) -> None:
        super().__init__()
        self._rate, home = rate, str(self.folder)
        self.env = os.environ | {
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "PULSE_SERVER": f"unix:{home}/socket",
            "PULSE_SOURCE": "vmic.monitor",
        }

    def start(self) -> None:
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"]
        sink = f"sink_name=vmic rate={self._rate} channels=1 norewinds=1"
        command += ["-L", f"module-null-sink {sink}"]
        command += ["-L", f"module-native-protocol-unix socket={self.folder}/socket"]
        self.process = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        wait_until(lambda: not self._tool("pactl", "info").returncode, "PulseAudio")

    def play(self, path: Path) -> None:
        self._tool("paplay", "-d", "vmic", str(path)).check_returncode()

    def _tool(self, *command: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, env=self.env, capture_output=True, timeout=PATIENCE_S)


class Broker(_Server):
    """Mosquitto on loopback. It keeps its subscribers' sessions while it is stopped."""

    def __init__(self) -> None:
        super().__init__()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._clients: list[paho.Client] = []

    def start(self, settings: str = "allow_anonymous true") -> None:
        config = self.folder / "mosquitto.conf"
        config.write_text(
            f"user root\npersistence true\npersistence_location {self.folder}/\n"
            f"max_queued_messages 0\nlistener {self.port} 127.0.0.1\n{settings}\n"
        )
        self.process = subprocess.Popen(
            ["mosquitto", "-c", config], env={"PATH": MOSQUITTO_PATH}, stderr=subprocess.DEVNULL
        )
        wait_until(self._answers, "Mosquitto")

    def subscribe(
        self, topic: str, prepare: Callable[[paho.Client], None] | None = None
    ) -> list[Any]:
        """A list that grows as messages come."""
        messages, subscribed = [], threading.Event()
        client = paho.Client(
            CallbackAPIVersion.VERSION2, f"rig{len(self._clients)}", clean_session=False
        )
        client.on_message = lambda _client, _data, message: messages.append(message)
        client.on_subscribe = lambda *_: subscribed.set()
        client.reconnect_delay_set(1, 1)
        if prepare:
            prepare(client)
        client.connect("127.0.0.1", self.port)
        client.subscribe(topic, qos=1)
        client.loop_start()
        self._clients.append(client)
        wait_until(subscribed.is_set, "a subscription")
        return messages

    def __exit__(self, *_: object) -> None:
        for client in self._clients:
            client.disconnect()
            client.loop_stop()
        super().__exit__()

    def _answers(self) -> bool:
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.port))
