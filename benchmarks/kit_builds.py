"""Building a kit's programs with real compilers, for the tests and the agreement figures."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# A conda prefix with onnxruntime-cpp and kotlin, which scripts/test makes.
TOOLS = Path(os.environ.get("EDGEUQ_TOOLS") or Path(sys.prefix, "tools"))
INCLUDE, LIBRARY = TOOLS / "include/onnxruntime/core/session", TOOLS / "lib/libonnxruntime.so"
SANITISED = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")

Command = list[str | Path]


def call(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    path = os.pathsep.join([os.environ["PATH"], str(TOOLS / "bin")])
    leaks = f"suppressions={Path(__file__).with_name('onnxruntime.supp')}"
    env = os.environ | {"PATH": path, "ORT_DISABLE_TELEMETRY": "1", "LSAN_OPTIONS": leaks}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


def _build(*command: str | Path, cwd: Path | None = None) -> None:
    if (done := call(*command, cwd=cwd)).returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def can_build_c() -> bool:
    return bool(shutil.which("cc")) and LIBRARY.exists()


def build_c(kit: Path, main: Path, *flags: str) -> Command:
    program = kit / main.stem
    strict = ("-std=c99", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror")
    headers = ("-I", kit / "c", "-isystem", INCLUDE)
    libraries = (LIBRARY, f"-Wl,-rpath,{LIBRARY.parent}", "-lm")
    _build("cc", *strict, *flags, *headers, kit / "c/edgeuq.c", main, *libraries, "-o", program)
    return [program]


def build_web(kit: Path) -> Command:
    _build("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", cwd=kit / "web")
    _build("npm", "run", "build", cwd=kit / "web")
    return ["node", kit / "web/conformance.mjs"]


def build_kotlin(kit: Path) -> Command:
    build, jar = kit / "build", kit / "conformance.jar"
    places = (f"-DORT_INCLUDE={INCLUDE}", f"-DORT_LIBRARY={LIBRARY}")
    headers = f"-DJAVA_HOME={TOOLS / 'lib/jvm'}"
    _build("cmake", "-S", kit / "android", "-B", build, *places, headers)
    _build("cmake", "--build", build)
    sources = (kit / "android/Screener.kt", kit / "android/Conformance.kt")
    _build(TOOLS / "libexec/kotlin/bin/kotlinc", *sources, "-include-runtime", "-d", jar)
    checked = ("-Xcheck:jni", f"-Djava.library.path={build}")
    return [TOOLS / "bin/java", *checked, "-cp", jar, "edgeuq.ConformanceKt"]
