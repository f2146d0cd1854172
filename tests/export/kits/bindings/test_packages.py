"""What the npm package and the Android library hold."""

import json
import re
import shutil

import pytest

from binding_builds import output_of
from helpers import REPO, need
from kit_builds import TOOLS

ABIS = {
    "arm64-v8a": "aarch64-linux-android24",
    "armeabi-v7a": "armv7a-linux-androideabi24",
    "x86": "i686-linux-android24",
    "x86_64": "x86_64-linux-android24",
}
KERNELS = """
import { readFileSync } from "node:fs";
import { Screener } from "edgeuq-kit";
const model = readFileSync(process.argv[1]);
const bytes = readFileSync(new URL(import.meta.resolve("edgeuq-kit/edgeuq.wasm")));
for (const module of [undefined, await globalThis.WebAssembly?.compile(bytes)]) {
  console.log((await Screener.load(model, 8000, module)).model.kernels);
}
"""
# These are what React Native's engine may lack.
LACKING = ["WebAssembly", "TextEncoder", "TextDecoder", "atob"]
BARE = f"data:text/javascript,for (const name of {LACKING}) delete globalThis[name]"


def test_the_committed_engines_are_of_todays_c_source():
    output_of(REPO / "scripts/build-wasm", "--check")


def test_the_installed_package_is_small_and_needs_nothing(web):
    modules = web.app / "node_modules"
    assert [path.name for path in modules.glob("[!.]*")] == ["edgeuq-kit"]
    package = modules / "edgeuq-kit"
    assert not any(
        "ependencies" in key for key in json.loads((package / "package.json").read_text())
    )
    assert all((package / name).exists() for name in ("LICENSE", "README.md", "dist/screener.d.ts"))
    assert (package / "core/edgeuq.wasm").stat().st_size < 300_000


def test_plain_javascript_gives_the_same_answers_to_the_last_digit(web, model_folders, sounds):
    def node(*flags):
        script = ("--input-type=module", "-e", KERNELS, model_folders["lung"] / "decision.bin")
        tour = (web.tour[1], model_folders["lung"], model_folders["cough"], sounds)
        return [output_of("node", *flags, *program, cwd=web.app) for program in (script, tour)]

    (fast_kernels, fast), (plain_kernels, plain) = node(), node("--import", BARE)
    assert (fast_kernels.split(), plain_kernels.split()) == (["wasm"] * 2, ["portable"] * 2)
    assert plain == fast


def test_the_library_is_aligned_to_16_kb_pages(kotlin, built_kit):
    headers = output_of("readelf", "--program-headers", "--wide", built_kit / "build/libedgeuq.so")
    assert set(re.findall(r"^ +LOAD .* (\w+)$", headers, re.M)) == {"0x4000"}


@pytest.mark.parametrize("abi", ABIS)
def test_the_library_compiles_for_every_abi(kit, abi, tmp_path):
    """There is no NDK here, so newlib's headers stand in for Android's, and nothing is linked."""
    need(shutil.which("clang-19"), "this needs the tools of scripts/test")
    android, jni = kit / "android", TOOLS / "lib/jvm/include"
    assert f"'{abi}'" in (android / "build.gradle").read_text()
    headers = (f"-I{android / 'core'}", f"-I{jni}", f"-I{jni / 'linux'}", "-nostdlibinc")
    flags = (f"--target={ABIS[abi]}", "-Wall", "-Werror", "-idirafter", "/usr/include/newlib", "-c")
    sources = (android / "src/main/cpp/edgeuq_jni.c", *android.glob("core/*.c"))
    output_of("clang-19", *headers, *flags, *sources, cwd=tmp_path)
