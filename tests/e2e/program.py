"""The program under test, and small inputs for it."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("SVGOPT_BUILD", "build")
SVGOPT = BUILD / "svgopt"
# Where speed does not matter, the tests run the sanitised program if there is one.
CHECKED = ROOT / os.environ.get("SVGOPT_SANITIZED_BUILD", BUILD) / "svgopt"
SANITIZER_STATUS = 99
os.environ["ASAN_OPTIONS"] = os.environ["UBSAN_OPTIONS"] = f"exitcode={SANITIZER_STATUS}"

ASSIMP = Path("/usr/share/assimp/models")
MODELS = ROOT / "corpora/models"
CAR = MODELS / "car.obj"
SMALL = ("--size", "96x96", "--duration", "1")

PYRAMID = """v -1 0 -1
v 1 0 -1
v 1 0 1
v -1 0 1
v 0 1.4 0
f 1 2 3 4
f 1 2 5
f 2 3 5
f 3 4 5
f 4 1 5
"""

SPINNER = """<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">
  <title>Déjà vu</title>
  <circle cx="32.00000" cy="32.00000" r="10.00000" fill="#ff0000">
    <animate attributeName="r" values="10.000; 15.000; 20.000; 25.000; 10.000" dur="1.000s"
             repeatCount="indefinite"/>
  </circle>
</svg>
"""


def write(name, contents):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def run(*words, status=0, program=CHECKED, timeout=600, **options):
    """Runs a program, and checks its exit status unless that is None."""
    done = subprocess.run([program, *map(str, words)], capture_output=True, timeout=timeout,
                          encoding="utf-8", errors="surrogateescape", **options)
    assert status in (None, done.returncode), done.stderr
    return done


def figures(*words, **options):
    return json.loads(run("--json", *words, **options).stdout)
