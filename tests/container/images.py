"""Builds the Dockerfile with Podman, from wherever this machine's own apt and pip get packages."""

import ast
import os
import subprocess
import sys
import tempfile
from pathlib import Path

#: Podman would ask for more than some machines allow any process.
LIMITS = ("--ulimit", "nofile=4096:4096", "--ulimit", "nproc=4096:4096")

#: The image that the Dockerfile starts from, and the Debian that has the same Python.
_NAMED_BASE, _SUITE = "python:3.11-slim", "bookworm"
_BASE = f"localhost/spinneret-test-{_SUITE}"
_PACKAGES = "python3,python3-venv,python-is-python3,ca-certificates"
#: Those of pip's options that say how to reach an index. Others may name this machine's files.
_PIP_OPTIONS = ("index-url", "trusted-host", "proxy", "cert")


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout.strip()


def podman(*arguments):
    return output_of("podman", *arguments)


def base_image():
    """`BASE_IMAGE`, or else one that debootstrap makes, as root. It is kept for next time."""
    if given := os.environ.get("BASE_IMAGE"):
        return given
    if not podman("images", "--quiet", _BASE):
        with tempfile.TemporaryDirectory() as folder:
            root, archive = f"{folder}/root", f"{folder}/root.tar"
            options = "--variant=minbase", f"--include={_PACKAGES}"
            output_of("debootstrap", *options, _SUITE, root, *_debian_mirrors()[:1])
            output_of("tar", "--create", "--file", archive, "--directory", root, ".")
            podman("import", archive, _BASE)
    return _BASE


def build(source, *, base, tag):
    with tempfile.TemporaryDirectory() as folder:
        podman(
            *("build", "--format", "docker", "--network", "host", *LIMITS),
            *("--build-context", f"{_NAMED_BASE}=container-image://{base}"),
            *_pip_mounts(Path(folder) / "pip.conf"),
            *("--file", f"{source}/deploy/Dockerfile", "--tag", tag, str(source)),
        )
    return tag


def _debian_mirrors():
    """None on another distribution, where debootstrap then chooses."""
    wanted = "Origin: Debian", "Label: Debian", "Identifier: Packages"
    return output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", *wanted).split()


def _pip_mounts(config):
    """They are there only during the build, so an index's password gets into no image."""
    listed = output_of(sys.executable, "-m", "pip", "config", "list").splitlines()
    known = {name: ast.literal_eval(value) for name, value in (x.split("=", 1) for x in listed)}
    chosen = {
        option: known[f"{section}.{option}"]
        for section in ("global", "install", ":env:")
        for option in _PIP_OPTIONS
        if f"{section}.{option}" in known
    }
    mounts = [f"--volume={config}:/etc/pip.conf:ro"]
    if "cert" in chosen:
        mounts.append(f"--volume={chosen['cert']}:/etc/pip.crt:ro")
        chosen["cert"] = "/etc/pip.crt"
    config.write_text("\n".join(["[global]", *map(" = ".join, chosen.items())]))
    return mounts
