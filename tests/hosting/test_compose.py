"""Holds `deploy/compose.yaml` to `make run-scaled`, and to what the guide promises of it."""

import re
import tomllib
from ipaddress import ip_address, ip_network

import pytest
import yaml
from django.core.management import load_command_class

from config import environment
from deploy import local
from tests.support.server import ROOT

pytestmark = pytest.mark.plain

COMPOSE = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())
SERVICES = COMPOSE["services"]
OURS = {name: service for name, service in SERVICES.items() if "build" in service}


def test_it_runs_what_make_run_scaled_does():
    # Where to listen is all that differs.
    found = [re.sub(r" --(host|metrics) \S+", "", each["command"]) for each in OURS.values()]
    wanted = [["prepare"], *local.commands(8000, 1, solver=True)]
    assert sorted(found) == sorted(map(" ".join, wanted))
    ready = {"prepare": {"condition": "service_completed_successfully"}}
    assert [name for name, each in OURS.items() if each["depends_on"] != ready] == ["prepare"]


@pytest.mark.parametrize("service", OURS)
def test_its_flags_and_settings_exist(service):
    name, *flags = OURS[service]["command"].split()
    load_command_class("hosting", name).create_parser("spinneret", name).parse_args(flags)
    assert OURS[service]["environment"].keys() - environment.names_read == {"PGPASSWORD"}


def test_only_the_proxy_is_reached_or_believed():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    proxy = SERVICES["proxy"]["networks"]["front"]["ipv4_address"]
    assert OURS["web"]["environment"]["SPINNERET_PROXIES"] == proxy
    addresses, _ipv6 = COMPOSE["networks"]["front"]["ipam"]["config"]
    assert ip_address(proxy) in ip_network(addresses["subnet"])
    assert ip_address(proxy) not in ip_network(addresses["ip_range"])


def test_there_is_no_default_password():
    assert SERVICES["postgres"]["environment"]["POSTGRES_PASSWORD"].startswith(
        "${POSTGRES_PASSWORD:?"
    )


def test_the_image_is_given_all_that_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    given = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]) <= set(given)


def test_what_sends_mail_or_asks_a_provider_can_reach_the_internet():
    networks = COMPOSE["networks"]
    open_ones = {name for name in networks if not (networks[name] or {}).get("internal")}
    reaching = {name for name, each in SERVICES.items() if open_ones & set(each["networks"])}
    assert reaching == {"proxy", "web", "worker"}


def test_ipv6_callers_reach_the_proxy_under_their_own_addresses():
    assert all(COMPOSE["networks"][name]["enable_ipv6"] for name in SERVICES["proxy"]["networks"])


def test_the_proxy_is_started_by_its_script():
    script = SERVICES["proxy"]["command"].split()[-1]
    assert f"./proxy.sh:{script}:ro" in SERVICES["proxy"]["volumes"]
