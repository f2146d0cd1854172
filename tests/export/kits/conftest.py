import pytest

from helpers import need
from kit_builds import SANITISED, build_core, can_build_c, link


@pytest.fixture(scope="session")
def sanitised_core(kit, tmp_path_factory):
    need(can_build_c(), "this needs a C compiler")
    return build_core(kit, tmp_path_factory.mktemp("c") / "sanitised.o", "-std=c99", *SANITISED)


@pytest.fixture(scope="session")
def sanitised_program(kit, sanitised_core):
    return link(kit, sanitised_core, kit / "c/conformance.c", *SANITISED)


@pytest.fixture(scope="session")
def plain_core(kit, tmp_path_factory):
    """As the README builds it, in the compiler's own dialect, which would fuse multiply-adds."""
    need(can_build_c(), "this needs a C compiler")
    return build_core(kit, tmp_path_factory.mktemp("c") / "plain.o", "-O2")


@pytest.fixture(scope="session")
def plain_program(kit, plain_core):
    return link(kit, plain_core, kit / "c/conformance.c", "-O2")
