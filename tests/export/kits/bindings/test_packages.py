"""What the packages hold, and how they are built."""

import json
import re
import shutil

import pytest

from binding_builds import output_of
from helpers import REPO, need
from kit_builds import TOOLS, call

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
OTHER_REALM = """
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { Screener } from "edgeuq-kit";
const screener = await Screener.load(readFileSync(process.argv[1]), 8000);
await screener.push(runInNewContext("new Float32Array(80000)"));
console.log((await screener.finish()).reason);
await screener.push(new Float64Array(8)).catch((error) => console.log(error.name));
"""
WITHOUT_WASM = "data:text/javascript,delete globalThis.WebAssembly"


def test_the_committed_webassembly_is_of_todays_c_source():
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


def test_a_host_may_bring_its_own_module_and_one_without_webassembly_is_told(web, kit):
    script = ("--input-type=module", "-e", KERNELS, kit / "decision.bin")
    assert output_of("node", *script, cwd=web.app).split() == ["wasm"] * 2
    refused = call("node", "--import", WITHOUT_WASM, *script, cwd=web.app)
    assert "edgeuq needs WebAssembly with SIMD" in refused.stderr


def test_a_typed_array_from_another_realm_is_a_typed_array(web, kit):
    script = ("--input-type=module", "-e", OTHER_REALM, kit / "decision.bin")
    assert output_of("node", *script, cwd=web.app).split() == ["silent", "TypeError"]


def test_the_dart_package_passes_its_analyser(dart):
    output_of("dart", "analyze", "--fatal-infos", dart.folder)


@pytest.mark.parametrize("binding", ["kotlin", "dart"], indirect=True)
def test_the_library_is_aligned_to_16_kb_pages(binding):
    headers = output_of("readelf", "--program-headers", "--wide", binding.library)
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
