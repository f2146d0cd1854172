"""Building a kit's programs with real compilers, for the tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# A conda prefix with Kotlin and Dart, which scripts/test makes.
TOOLS = Path(os.environ.get("EDGEUQ_TOOLS") or Path(sys.prefix, "tools"))
TOOLS_PATH = os.pathsep.join([os.environ["PATH"], str(TOOLS / "bin")])
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror")
SANITISED = (
    *("-O1", "-g", "-fno-sanitize-recover=all"),
    "-fsanitize=address,undefined,float-cast-overflow",
)

Command = list[str | Path]


def call(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    env = os.environ | {"PATH": TOOLS_PATH}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


def build(*command: str | Path, cwd: Path | None = None) -> None:
    if (done := call(*command, cwd=cwd)).returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def can_build_c() -> bool:
    return bool(shutil.which("cc"))


def build_core(kit: Path, output: Path, *flags: str, compiler: str = "cc") -> Path:
    """An object file, which several programs can share."""
    build(compiler, *STRICT, *flags, "-c", kit / "c/edgeuq.c", "-o", output)
    return output


def link(kit: Path, core: Path, main: Path, *flags: str | Path, compiler: str = "cc") -> Command:
    program = core.with_name(f"{core.stem}-{main.stem}")
    build(compiler, *STRICT, "-I", kit / "c", main, core, *flags, "-lm", "-o", program)
    return [program]


def build_c(kit: Path, main: Path, *flags: str) -> Command:
    return link(kit, build_core(kit, kit / "core.o", "-std=c99", *flags), main, *flags)
