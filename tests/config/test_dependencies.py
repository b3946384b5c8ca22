"""The declared dependencies, and the lock file that pins them."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from deploy.check_python import fault
from tests.support.server import ROOT

pytestmark = pytest.mark.plain

SYSTEMS = [("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64")]


def read(name):
    lines = (ROOT / name).read_text().splitlines()
    return [Requirement(line) for line in lines if re.match(r"\w", line)]


def test_every_dependency_has_a_floor_and_a_ceiling():
    for wanted in read("requirements.txt"):
        if not wanted.marker:
            assert {part.operator for part in wanted.specifier} == {">=", "<"}, wanted


@pytest.mark.parametrize(("system", "machine"), SYSTEMS)
def test_the_lock_pins_every_dependency_within_its_range(system, machine):
    def applies(requirement):
        place = {"sys_platform": system, "platform_machine": machine}
        return not requirement.marker or requirement.marker.evaluate(place)

    pinned = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in filter(applies, read("requirements.lock"))
    }
    for_tests = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]["dev"]
    for wanted in filter(applies, [*read("requirements.txt"), *map(Requirement, for_tests)]):
        assert pinned[canonicalize_name(wanted.name)] in wanted.specifier, wanted


@pytest.mark.parametrize(("system", "machine"), SYSTEMS)
def test_a_python_that_pip_would_fail_on_is_refused_first(system, machine):
    refused = [minor for minor in range(10, 15) if fault((3, minor), system, machine)]
    assert refused == ([10, 14] if (system, machine) == ("darwin", "x86_64") else [10])
