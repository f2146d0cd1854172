"""Each binding, built once in a copy of the kit, with the test's own apps beside it."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import edgeuq
from binding_builds import ANDROID_JSON, KOTLINC, build_kotlin, build_swift, build_web, output_of
from edgeuq.audio.read import read_mono
from helpers import RATE, REPO, chest, need, write_wav
from kit_builds import TOOLS_PATH

HERE = Path(__file__).parent
REACT_NATIVE = "react-native@0.88.2"


@pytest.fixture(scope="session")
def sounds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    write_wav(folder / "wheeze.wav", chest(10, wheeze=True))
    write_wav(folder / "coughs.wav", read_mono(REPO / "tests/releases/1/audio/coughs.flac", RATE))
    return folder


@pytest.fixture(scope="session")
def cough(pinned):
    return edgeuq.load(pinned["cough"])


@pytest.fixture(scope="session")
def built_kit(kit, tmp_path_factory):
    return shutil.copytree(kit, tmp_path_factory.mktemp("bindings") / "kit")


@pytest.fixture(scope="session")
def web(built_kit):
    """An app in strict TypeScript, which installs the package from its tarball."""
    need(shutil.which("npm"), "this needs Node.js and npm")
    conformance, app = build_web(built_kit), shutil.copytree(HERE / "web", built_kit.parent / "app")
    (app / "package.json").write_text("{}")
    output_of("npm", "install", "--offline", "--no-audit", *built_kit.glob("*.tgz"), cwd=app)
    shutil.copy(app / "node_modules/edgeuq-kit/example.mjs", app)
    build = (built_kit / "web/package.json").read_text().split('"build": "')[1].split(" && ")[0]
    strict = ("--strict", "--module", "nodenext", "--target", "es2022")
    output_of(*build.split(), *strict, *app.glob("*ts"), cwd=app)
    programs = {name: ["node", app / f"{name}.mjs"] for name in ("example", "tour")}
    return SimpleNamespace(folder=built_kit / "web", app=app, conformance=conformance, **programs)


@pytest.fixture(scope="session")
def kotlin(built_kit):
    need(
        shutil.which("cmake") and KOTLINC.exists() and ANDROID_JSON.exists(),
        "this needs the tools of scripts/test",
    )
    java = build_kotlin(built_kit, built_kit / "build", HERE / "android")
    return SimpleNamespace(
        folder=built_kit / "android",
        library=built_kit / "build/libedgeuq.so",
        conformance=[*java, "edgeuq.ConformanceKt"],
        example=[*java, "ExampleKt"],
        **{name: [*java, f"{name}.{name.title()}Kt"] for name in ("tour", "faults", "inputs")},
    )


@pytest.fixture(scope="session")
def swift(built_kit):
    if not shutil.which("swift"):
        pytest.skip("Swift is not installed, and scripts/test leaves it out for its size")
    app = shutil.copytree(HERE / "ios", built_kit / "app")
    source = (built_kit / "ios/Sources/EdgeUQ/Microphone.swift").read_text()
    anywhere = source.replace("#if os(iOS)", "#if true\n@testable import EdgeUQ")
    (app / "Sources/Faults/Microphone.swift").write_text(anywhere)
    own, apps = build_swift(built_kit / "ios"), build_swift(app)
    return SimpleNamespace(
        folder=built_kit / "ios",
        **{name.lower(): [*own, name] for name in ("Conformance", "Example")},
        **{name.lower(): [*apps, name] for name in ("Tour", "Faults")},
        inputs=[*apps, "Faults"],
    )


@pytest.fixture(scope="session")
def react_native(built_kit):
    """The package from its tarball, on React Native's own JSI, codegen and autolinking settings."""
    engine = Path("/usr/include/webkitgtk-4.1/JavaScriptCore")
    need(shutil.which("npm") and engine.exists(), "this needs the tools of scripts/test")
    app = shutil.copytree(HERE / "react-native", built_kit.parent / "native-app")
    for program in (built_kit / "web/conformance.mjs", HERE / "web/tour.mts"):
        shutil.copy(program, app)
    output_of("npm", "pack", built_kit / "react-native", REACT_NATIVE, cwd=app)
    output_of("tar", "xf", *app.glob("react-native-0*.tgz"), "package/ReactCommon", cwd=app)
    package = app.glob("react-native-edgeuq-*.tgz")
    output_of("npm", "install", "--no-audit", "--legacy-peer-deps", *package, cwd=app)
    output_of("node", "build.mjs", cwd=app)
    output_of("cmake", "-S", app, "-B", app / "build")
    output_of("cmake", "--build", app / "build")
    programs = ("conformance", "tour")
    return SimpleNamespace(
        folder=built_kit / "react-native",
        **{name: [app / "build/host", app / f"bundles/{name}.js"] for name in programs},
    )


@pytest.fixture(scope="session")
def dart(built_kit):
    need(shutil.which("dart", path=TOOLS_PATH), "this needs the tools of scripts/test")
    folder, build = built_kit / "dart", built_kit / "dart-build"
    shutil.copy(HERE / "dart/tour.dart", folder / "tool")
    output_of("cmake", "-S", folder / "src", "-B", build)
    output_of("cmake", "--build", build)
    output_of("dart", "pub", "get", "--offline", cwd=folder)
    run = ["env", f"LD_LIBRARY_PATH={build}", "dart"]
    return SimpleNamespace(
        folder=folder,
        library=build / "libedgeuq_dart.so",
        example=[*run, folder / "example/example.dart"],
        **{name: [*run, folder / f"tool/{name}.dart"] for name in ("conformance", "tour")},
    )


@pytest.fixture(params=["web", "react_native", "dart", "kotlin", "swift"])
def binding(request):
    return request.getfixturevalue(request.param)
