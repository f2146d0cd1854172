"""Whether an 8 kHz cough model fits an emulated Cortex-M4, by the conformance program.

Run: python benchmarks/cortex_m4.py. It takes minutes, and needs Debian's gcc-arm-none-eabi,
libnewlib-arm-none-eabi and qemu-system-arm.
"""

import tempfile
from pathlib import Path

from edgeuq_export.kits.write import write_kit
from kit_builds import build_core, call, link

_HERE = Path(__file__).parent
_ARM = "arm-none-eabi-gcc"
_M4 = ("-O2", "-mcpu=cortex-m4", "-mfloat-abi=hard", "-DEDGEUQ_NO_HEAP", "-DEDGEUQ_SMALL_WINDOW")


def run_vectors(kit: Path) -> str:
    core = build_core(kit, kit / "m4.o", *_M4, compiler=_ARM)
    bare = ("--specs=rdimon.specs", "-nostartfiles", "-Wl,--gc-sections", f"-Wa,-I{kit}")
    flags = (*_M4, *bare, "-T", _HERE / "cortex_m4.ld")
    (program,) = link(kit, core, _HERE / "cortex_m4.c", *flags, compiler=_ARM)
    board = ("qemu-system-arm", "-M", "mps2-an386", "-nographic", "-nic", "none", "-semihosting")
    done = call(*board, "-kernel", program, cwd=kit)
    return (done.stdout or done.stderr).strip()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write_kit([_HERE.parent / "tests/releases/2/bundles/cough"], Path(folder), ["c"])
        print(run_vectors(Path(folder)))
