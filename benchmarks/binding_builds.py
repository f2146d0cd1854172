"""Building a kit's npm package, Android library and Swift package as their READMEs say."""

from pathlib import Path

from kit_builds import TOOLS, Command, call

KOTLINC = TOOLS / "libexec/kotlin/bin/kotlinc"
ANDROID_JSON = Path("/usr/share/java/com.android.json.jar")


def output_of(*command: str | Path, cwd: Path | None = None) -> str:
    if (done := call(*command, cwd=cwd)).returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build_web(kit: Path) -> Command:
    """Gives the command that runs the vectors. The tarball is left in the kit's folder."""
    output_of("npm", "pack", "--pack-destination", kit, cwd=kit / "web")
    return ["node", kit / "web/conformance.mjs"]


def build_kotlin(kit: Path, build: Path, *sources: Path) -> Command:
    """Gives the command that runs the class whose name follows it."""
    output_of("cmake", "-S", kit / "android", "-B", build, f"-DJAVA_HOME={TOOLS / 'lib/jvm'}")
    output_of("cmake", "--build", build)
    own = [kit / "android" / name for name in ("src/main/kotlin", "Conformance.kt", "Example.kt")]
    # The JVM's optimising compiler would cost more than it saves in so short a run.
    quick = "-XX:TieredStopAtLevel=1"
    output_of(
        KOTLINC,
        f"-J{quick}",
        "-Werror",
        *own,
        *sources,
        "-cp",
        ANDROID_JSON,
        "-d",
        build / "classes",
    )
    classes = f"{build / 'classes'}:{TOOLS / 'libexec/kotlin/lib/kotlin-stdlib.jar'}:{ANDROID_JSON}"
    library = (f"-Djava.library.path={build}", "--enable-native-access=ALL-UNNAMED")
    return [
        TOOLS / "bin/java",
        quick,
        "-Xcheck:jni",
        "-Dstdout.encoding=UTF-8",
        *library,
        "-cp",
        classes,
    ]


def build_swift(package: Path) -> Command:
    """Gives the command that runs the program whose name follows it."""
    output_of("swift", "build", "--package-path", package, "-Xcc", "-O2")
    return ["swift", "run", "--skip-build", "--package-path", package]
