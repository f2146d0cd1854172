"""The C core, built with real compilers and held to Python's answers."""

import platform
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import edgeuq
from agreement import answer_pairs, night_vectors, same_answer, take_vectors
from edgeuq.audio import synth
from edgeuq.screening.screener import load_screener
from edgeuq_export.kits.conformance.output_cases import made_up
from edgeuq_export.kits.conformance.vectors import Vectors, outputs_script
from edgeuq_export.kits.sources import CORE
from helpers import need, run
from kit_builds import SANITISED, STRICT, build, build_core, call, link

HERE = Path(__file__).parent
SOURCES = CORE / "src"
ARM = "aarch64-linux-gnu-gcc"


@pytest.fixture
def folder(model_folders, name):
    return model_folders[name]


def with_cases(model, folder, pattern):
    """A copy of a model's folder with only some of its cases."""
    shutil.copytree(model / "vectors", folder / "vectors")
    shutil.copy(model / "decision.bin", folder)
    version, *cases = (model / "vectors/cases.txt").read_text().split("\n\n")
    kept = [case for case in cases if re.match(f"case ({pattern})", case)]
    assert kept
    (folder / "vectors/cases.txt").write_text("\n\n".join([version, *kept, ""]))
    return folder


def assert_all_agree(program, folder):
    script = (folder / "vectors/cases.txt").read_text()
    count = len(re.findall(r"^(finish|examine|notice|summary) ", script, re.M))
    done = call(*program, folder)
    assert (done.stdout, done.returncode) == (f"{count} of {count} agree\n", 0), done.stderr


def test_every_vector_passes_under_the_sanitisers(sanitised_program, folder):
    assert_all_agree(sanitised_program, folder)


def test_a_shipped_model_passes_its_vectors(plain_program, name, tmp_path):
    assert run("export", "--kit", tmp_path, "--model", name, "--platform", "c").exit_code == 0
    assert "\naudio " in (tmp_path / "vectors/cases.txt").read_text()
    assert_all_agree(plain_program, tmp_path)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"accept"', '"refer"'),
        ("heard.", "heard!"),
        ('"confidence":~0.', '"confidence":~1.'),
        ('"takes":1', '"takes":2'),
    ],
)
def test_a_wrong_answer_is_noticed(plain_program, kit, tmp_path, right, wrong):
    script = with_cases(kit, tmp_path, "finding-0 ") / "vectors/cases.txt"
    script.write_text(script.read_text().replace(right, wrong))
    done = call(*plain_program, tmp_path)
    assert (done.stdout, done.returncode) == ("wrong: finding-0\n0 of 1 agree\n", 1)


@pytest.fixture(scope="module")
def emulated(kit, plain_core, plain_program):
    """Conformance programs on other processors, by the kernels that each must choose."""
    need(shutil.which(ARM) and shutil.which("qemu-aarch64"), f"this needs {ARM} and qemu-user")
    programs = []
    for cpu, flags in (("cortex-a53", ()), ("cortex-a76", ("-march=armv8.2-a+dotprod",))):
        core = build_core(kit, plain_core.with_name(f"{cpu}.o"), "-O2", *flags, compiler=ARM)
        program = link(kit, core, kit / "c/conformance.c", "-static", compiler=ARM)
        programs.append(("neon", ["qemu-aarch64", "-cpu", cpu, *program]))
    if platform.machine() == "x86_64":
        programs.append(("avx2", ["qemu-x86_64", "-cpu", "Haswell", *plain_program]))
    return programs


def test_every_kernel_gives_the_portable_ones_numbers(plain_program, emulated, folder, tmp_path):
    few = with_cases(folder, tmp_path, r"random-1 |brief |(breathing|wheeze) 44100")
    portable = call(*plain_program, few, "--portable", "--print")
    assert portable.returncode == 0
    assert "portable kernels" in portable.stderr
    for kernels, program in [("", plain_program), *emulated]:
        done = call(*program, few, "--print")
        assert done.stdout == portable.stdout
        assert f"{kernels} kernels" in done.stderr


def test_a_processor_without_avx2_is_given_the_portable_kernels(plain_program, kit, tmp_path):
    if platform.machine() != "x86_64":
        pytest.skip("this is for x86")
    need(shutil.which("qemu-x86_64"), "this needs qemu-user")
    few = with_cases(kit, tmp_path, "clear ")
    done = call("qemu-x86_64", "-cpu", "Nehalem", *plain_program, few, "--print")
    assert (done.returncode, "portable kernels" in done.stderr) == (0, True)


def test_the_small_window_of_a_microcontroller_passes_too(kit, model_folders, tmp_path):
    core = build_core(kit, tmp_path / "small.o", "-O1", "-DEDGEUQ_SMALL_WINDOW")
    assert_all_agree(link(kit, core, kit / "c/conformance.c"), model_folders["cough"])


def test_real_recordings_get_pythons_answers(plain_program, folder, name, pinned, request):
    data = request.getfixturevalue("sprsound" if name == "lung" else "cough_sets")
    files = [recording.path for recording in data.labelled("validation")]
    files, screener = files[:: len(files) // 30], load_screener(pinned[name], "onnx")
    takes = answer_pairs(plain_program, folder, take_vectors(screener, files, 16000))
    rate = screener.spec.framing.sample_rate
    night = answer_pairs(plain_program, folder, night_vectors(screener, files, rate))
    assert len({python["label"] for python, _ in takes} - {None}) > 1
    assert any(python.get("type") == "episode" for python, _ in night)
    assert [pair for pair in takes + night if not same_answer(pair)] == []


def test_a_count_goes_on_when_the_list_of_events_is_full(plain_program, model_folders, pinned):
    screener, vectors = load_screener(pinned["cough"], "onnx"), Vectors()
    windows = made_up([{"chances": 0.999}, {}] * 300, screener.bundle, np.random.default_rng(0))
    vectors.add("long", 8000, outputs_script(screener, {"": [windows]}))
    ((python, core),) = answer_pairs(plain_program, model_folders["cough"], vectors)
    assert same_answer((python, core))
    assert core["counts"]["cough"] > 250
    likeliest = sorted(python["events"], key=lambda event: event["confidence"])[-200:]
    assert [e["start_s"] for e in core["events"]] == sorted(e["start_s"] for e in likeliest)


def test_bad_calls_are_refused_and_nothing_is_allocated_after_opening(kit, sanitised_core, folder):
    wraps = "-Wl,--wrap=calloc,--wrap=malloc,--wrap=realloc"
    flags = (*SANITISED, wraps, kit / "c/edgeuq_bridge.c")
    done = call(*link(kit, sanitised_core, HERE / "misuse.c", *flags), folder)
    assert (done.stdout, done.returncode) == ("all as expected\n", 0), done.stderr


def test_a_damaged_model_or_state_never_crashes_the_core(kit, sanitised_core, folder):
    program = link(kit, sanitised_core, HERE / "fuzz.c", *SANITISED)
    done = call(*program, folder / "decision.bin", "1", "150")
    assert done.returncode == 0, done.stderr
    assert min(map(int, re.findall(r"\d+", done.stdout))) > 20  # of the opened and the refused


def test_the_core_is_small_has_no_global_state_and_needs_only_libm(plain_core):
    symbols = [line.split()[-2:] for line in call("nm", plain_core).stdout.splitlines()]
    assert {name for kind, name in symbols if kind == "T" and "edgeuq_" not in name} == set()
    assert {name for _, name in symbols} & {"malloc", "realloc", "printf", "snprintf"} == set()
    sections = dict(re.findall(r"^(\.\S+) +(\d+)", call("size", "-A", plain_core).stdout, re.M))
    assert (sections[".data"], sections[".bss"]) == ("0", "0")
    assert sum(map(int, sections.values())) < 120_000


def test_each_source_file_stands_alone():
    build("cc", "-std=c99", *STRICT, "-DEDGEUQ_NO_HEAP", "-fsyntax-only", *SOURCES.rglob("*.c"))


def test_the_example_builds_with_cmake_and_says_what_python_does(kit, pinned, tmp_path):
    need(shutil.which("cmake"), "this needs CMake")
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.21)\nproject(app C)\n"
        f"add_subdirectory({kit}/c edgeuq)\nadd_executable(app {kit}/c/example.c)\n"
        "target_link_libraries(app edgeuq::edgeuq)\n"
    )
    build("cmake", "-S", tmp_path, "-B", tmp_path / "build")
    build("cmake", "--build", tmp_path / "build")
    take = (synth.chest(10, 16000, 0, wheeze=True) * 4 * 32767).astype(np.int16)
    command = [tmp_path / "build/app", kit / "decision.bin"]
    said = subprocess.run(command, input=take.tobytes(), capture_output=True, check=True).stdout
    assert said.decode() == edgeuq.load(pinned["lung"]).screen(take, 16000).message + "\n"
