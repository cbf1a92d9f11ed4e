"""Damaged files, a full disk and Ctrl-C end in a result or a message, and lose nothing."""
import gzip
import io
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image

from program import ASSIMP, CAR, MODELS, PYRAMID, ROOT, SMALL, SPINNER, SVGOPT, run, write

DAMAGES = int(os.environ.get("SVGOPT_DAMAGES", 12))  # for each file
TINY = ("--fast", "--size", "48x48", "--duration", "0.25", "--threads", "2", "--grid", "4")


def limit(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


def damaged(contents, seed):
    chance = random.Random(seed)
    if seed % 3 == 0:
        return contents[:chance.randrange(len(contents))]
    spoilt = bytearray(contents)
    for _ in range(chance.choice((1, 4, 16))):
        reach = min(len(spoilt), chance.choice((64, 1024, len(spoilt))))  # headers matter most
        spoilt[chance.randrange(reach)] = chance.choice(b"\0\x7f\xff-0199")
    return spoilt


def survives_damage(victim, main):
    whole = victim.read_bytes()
    run(*TINY, main, "out.svg", program=SVGOPT)
    for seed in range(DAMAGES):
        write(victim, damaged(whole, seed))
        write("out.svg", "old")
        done = run(*TINY, main, "out.svg", program=SVGOPT, status=None, timeout=60,
                   preexec_fn=limit(resource.RLIMIT_DATA, 2 * 10 ** 9))
        assert done.returncode in (0, 1, 3), f"seed {seed}: {done.stderr}"
        assert done.stderr.startswith(("svgopt: ", "out.svg: ")), f"seed {seed}"
        assert (Path("out.svg").read_text() == "old") == bool(done.returncode), f"seed {seed}"


@pytest.mark.parametrize("victim, main", [
    (MODELS / "crate.obj", None),
    (MODELS / "crate.mtl", "crate.obj"),
    (MODELS / "crate.png", "crate.obj"),
    (MODELS / "car-recedes.json", None),
    (ROOT / "tests/fuzz/inputs/grid/seed-degrees.asc", None),
    (ASSIMP / "glTF2/BoxTextured-glTF/BoxTextured.gltf", None),
    (ASSIMP / "glTF2/BoxTextured-glTF/BoxTextured0.bin", "BoxTextured.gltf"),
    (ASSIMP / "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", None),
    (ASSIMP / "glTF2/simple_skin/simple_skin.gltf", None),
    (ASSIMP / "FBX/box.fbx", None),
    (ASSIMP / "FBX/cubes_with_names.fbx", None),
    (ASSIMP / "Collada/cube_triangulate.dae", None),
    (ASSIMP / "STL/Spider_binary.stl", None),
    (ASSIMP / "STL/sphereWithHole.stl", None),
    (ASSIMP / "PLY/cube.ply", None),
    (ASSIMP / "PLY/cube_binary.ply", None),
], ids=lambda value: getattr(value, "name", ""))
def test_a_damaged_model(victim, main):
    shutil.copytree(victim.parent, ".", dirs_exist_ok=True)
    survives_damage(Path(victim.name), main or victim.name)


@pytest.mark.parametrize("kind", ["png", "jpeg", "bmp", "tga", "gif"])
def test_a_damaged_heightmap(kind):
    picture = io.BytesIO()
    Image.radial_gradient("L").resize((12, 12)).save(picture, kind)
    path = write(f"heights.{kind}", picture.getvalue())
    survives_damage(path, path)


@pytest.mark.parametrize("name, pack", [("in.svg", bytes), ("in.svgz", gzip.compress)])
def test_a_damaged_svg(name, pack):
    survives_damage(write(name, pack(SPINNER.encode())), name)


def test_a_sound_texture_is_not_left_out_for_want_of_memory():
    for name in ("crate.obj", "crate.mtl"):
        shutil.copy(MODELS / name, ".")
    Image.new("L", (8192, 8192)).save("crate.png")  # 268 MB as RGBA
    done = run(*TINY, "crate.obj", "out.svg", program=SVGOPT, status=1,
               preexec_fn=limit(resource.RLIMIT_DATA, 2 * 10 ** 8))
    assert 'crate.png": reading it ran past the memory limit' in done.stderr


def test_a_write_that_fails_half_way_keeps_the_old_file():
    write("out.svg", "old")
    done = run(*SMALL, CAR, "out.svg", program=SVGOPT, status=1,
               preexec_fn=limit(resource.RLIMIT_FSIZE, 1000))
    assert "out.svg: File too large" in done.stderr
    assert os.listdir() == ["out.svg"] and Path("out.svg").read_text() == "old"


def test_a_full_disk_is_named():
    model = write("in.obj", PYRAMID)
    assert "No space left" in run(*SMALL, model, "/dev/full", status=1).stderr
    with open("/dev/full", "wb") as full:
        done = subprocess.run([SVGOPT, *SMALL, model, "-"], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1 and b"standard output: No space left" in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_keeps_the_old_file(number):
    write("out.svg", "old")
    with subprocess.Popen([SVGOPT, "--duration", "60", CAR, "out.svg"]) as process:
        time.sleep(0.3)
        process.send_signal(number)
    assert process.returncode == -number
    assert os.listdir() == ["out.svg"] and Path("out.svg").read_text() == "old"


def test_interrupted_frames_are_whole():
    with subprocess.Popen([SVGOPT, "frames", "--duration", "60", CAR, "."]) as process:
        while not Path("0001.png").exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    for path in Path().iterdir():
        assert path.suffix == ".png" and Image.open(path).load()
