"""A monitor's settings, read from TOML. packaging/config.toml explains each key."""

import datetime
import ipaddress
import re
import socket
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from edgeuq.errors import EdgeUQError
from edgeuq.schema import parse, require

FORMAT_VERSION = 2  # Version 1 lacks only mqtt.send_password_in_clear.
SYSTEM_CONFIG = Path("/etc/edgeuq/config.toml")
_MAX_BYTES = 1 << 20
_LEAST_TOKEN = 16
_HOURS = re.compile(r"\s*(\d\d?):(\d\d)\s*[-\u2013]\s*(\d\d?):(\d\d)\s*")


class ConfigError(EdgeUQError):
    """A config cannot be read, or a setting in it is wrong."""


@dataclass(frozen=True)
class PromptSettings:
    after_s: float = 0.0  # 0 for the length of one take
    most_per_hour: int = 6
    quiet_hours: str = ""

    def __post_init__(self) -> None:
        require(
            min(self.after_s, self.most_per_hour) >= 0,
            "after_s and most_per_hour must be 0 or more",
        )
        self.is_quiet(0)

    def is_quiet(self, at: float) -> bool:
        if not self.quiet_hours:
            return False
        found = _HOURS.fullmatch(self.quiet_hours)
        numbers = [int(number) for number in found.groups()] if found else [99] * 4
        start, end = tuple(numbers[:2]), tuple(numbers[2:])
        require(
            max(start, end) <= (24, 0) and max(start[1], end[1]) < 60,
            f'quiet_hours must look like "22:00-07:00", not {self.quiet_hours!r}',
        )
        local = datetime.datetime.fromtimestamp(at)
        now = (local.hour, local.minute)
        return start <= now < end if start <= end else now >= start or now < end


@dataclass(frozen=True)
class HistorySettings:
    path: str = ""
    keep_nights: int = 365
    max_mb: float = 200.0

    def __post_init__(self) -> None:
        require(self.keep_nights >= 1, "keep_nights must be 1 or more")
        require(self.max_mb >= 0.1, "max_mb must be 0.1 or more")


@dataclass(frozen=True)
class ClipSettings:
    keep: bool = False
    max_mb: float = 100.0

    def __post_init__(self) -> None:
        require(self.max_mb > 0, "max_mb must be above 0")


@dataclass(frozen=True)
class PageSettings:
    serve: bool = False
    host: str = "127.0.0.1"
    port: int = 8750
    token: str = ""

    def __post_init__(self) -> None:
        require(0 <= self.port <= 65535, "port must be from 0 to 65535")
        require(
            not self.token
            or bool(re.fullmatch(rf"[\w.~-]{{{_LEAST_TOKEN},200}}", self.token, re.A)),
            f"token must be {_LEAST_TOKEN} to 200 letters, digits, hyphens or underscores",
        )


@dataclass(frozen=True)
class MqttSettings:
    host: str = ""
    port: int = 0  # 0 for the usual one
    username: str = ""
    password: str = ""
    tls: bool = False
    ca_file: str = ""
    send_password_in_clear: bool = False
    prefix: str = "edgeuq"
    discovery_prefix: str = "homeassistant"

    def __post_init__(self) -> None:
        require(0 <= self.port <= 65535, "port must be from 1 to 65535")
        require(self.tls or not self.ca_file, "ca_file needs tls = true")
        require(bool(self.username) or not self.password, "password needs a username")
        for name, topic in (
            ("prefix", self.prefix),
            ("discovery_prefix", self.discovery_prefix or "none"),
        ):
            require(
                bool(re.fullmatch(r"[\w-]+(/[\w-]+)*", topic)),
                f"{name} may hold only letters, digits, hyphens, underscores and slashes",
            )

    @property
    def would_leak_password(self) -> bool:
        safe = self.tls or is_loopback(self.host)
        return bool(self.password) and not (safe or self.send_password_in_clear)


@dataclass(frozen=True)
class Config:
    format_version: int = FORMAT_VERSION
    name: str = ""
    model: str = "lung"
    backend: Literal["", "onnx", "tflite"] = ""
    microphone: str = ""
    prompts: PromptSettings = field(default_factory=PromptSettings)
    history: HistorySettings = field(default_factory=HistorySettings)
    clips: ClipSettings = field(default_factory=ClipSettings)
    page: PageSettings = field(default_factory=PageSettings)
    mqtt: MqttSettings = field(default_factory=MqttSettings)

    def __post_init__(self) -> None:
        require(len(self.name) <= 60, "name must be at most 60 characters")

    @property
    def device_name(self) -> str:
        return self.name or socket.gethostname()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def read_config(path: Path) -> Config:
    """Read a config. Relative paths in it start at its folder."""
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
        require(len(content) <= _MAX_BYTES, "it is over the limit of 1 MB")
        table = tomllib.loads(content.decode("utf-8-sig"))
        version = parse(int, table.get("format_version", FORMAT_VERSION), "format_version")
        require(
            version in range(1, FORMAT_VERSION + 1),
            f"its format_version is {version!r} and this edgeuq reads 1 to {FORMAT_VERSION}",
        )
        config = parse(Config, table)
    except OSError as error:
        raise ConfigError(f"cannot read the config {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"config {path} is not UTF-8 text: save it as UTF-8") from None
    except ValueError as error:
        raise ConfigError(f"config {path}: {error}") from None

    def beside(name: str) -> str:
        return name and str(path.parent / Path(name).expanduser())

    packaged = config.model.lower() in ("lung", "cough")
    return replace(
        config,
        model=config.model.lower() if packaged else beside(config.model),
        history=replace(config.history, path=beside(config.history.path)),
        mqtt=replace(config.mqtt, ca_file=beside(config.mqtt.ca_file)),
    )
