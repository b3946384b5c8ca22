"""Minifying the scripts changes nothing but their size."""

import json
import shutil
import subprocess
from pathlib import Path

from django.core.files import File

from hosting.storage import StaticStorage
from tests.support.needs import missing

ROOT = Path(__file__).parents[2]

#: Prints the files whose syntax trees differ. The parser is ESLint's.
_COMPARE = """
const { parse } = require("espree"), { readFileSync } = require("fs");
const tree = (path) => JSON.stringify(
  parse(readFileSync(path, "utf8"), { ecmaVersion: "latest", sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" ? undefined : value),
);
const pairs = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(pairs.filter(([source, saved]) => tree(source) !== tree(saved))));
"""


def test_every_script_is_the_same_program_once_it_is_collected(tmp_path):
    node = shutil.which("node") or missing("Node.js, to parse the scripts,")
    storage, pairs = StaticStorage(location=tmp_path), []
    for source in (ROOT / "static/js").rglob("*.js"):
        with source.open("rb") as file:
            name = storage.save(str(source.relative_to(ROOT / "static")), File(file))
        assert (tmp_path / name).stat().st_size < source.stat().st_size
        pairs.append([str(source), str(tmp_path / name)])
    command = [node, "--input-type=commonjs", "-e", _COMPARE]
    changed = subprocess.check_output(command, input=json.dumps(pairs), text=True, cwd=ROOT)
    assert json.loads(changed) == []
