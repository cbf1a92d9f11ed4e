"""A file as people really save it gives the same result as a clean one."""
import shutil
from pathlib import Path

import pytest

from program import ASSIMP, MODELS, ROOT, SPINNER, SVGOPT, run, write

VARIANTS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines at the end": lambda text: (text + "\n\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
}


def xml_as(encoding):
    def encode(text):
        body = text[text.index("?>") + 2:]
        return f'<?xml version="1.0" encoding="{encoding}"?>{body}'.encode(encoding)
    return encode


XML_VARIANTS = {**VARIANTS, "UTF-16": xml_as("UTF-16"), "Latin-1": xml_as("ISO-8859-1")}


def picture(path):
    run("frames", "--size", "48x48", "--duration", "0.04", path, "frames", program=SVGOPT)
    return Path("frames/0000.png").read_bytes()


@pytest.mark.parametrize("sample, main", [
    (MODELS / "crate.obj", None),
    (MODELS / "crate.mtl", "crate.obj"),
    (MODELS / "car-recedes.json", None),
    (ROOT / "tests/fuzz/inputs/grid/seed-degrees.asc", None),
    (ASSIMP / "glTF2/BoxTextured-glTF/BoxTextured.gltf", None),
    (ASSIMP / "Collada/cube_triangulate.dae", None),
    (ASSIMP / "FBX/cubes_with_names.fbx", None),
    (ASSIMP / "STL/sphereWithHole.stl", None),
    (ASSIMP / "PLY/cube.ply", None),
], ids=lambda value: getattr(value, "name", ""))
def test_a_model(sample, main):
    shutil.copytree(sample.parent, ".", dirs_exist_ok=True)
    main, text = Path(main or sample.name), sample.read_text()
    clean = picture(main)
    assert picture(shutil.copy(main, f"Modèle 模型{main.suffix.upper()}")) == clean
    for name, variant in (XML_VARIANTS if sample.suffix == ".dae" else VARIANTS).items():
        write(sample.name, variant(text))
        assert picture(main) == clean, name


@pytest.mark.parametrize("name", XML_VARIANTS)
def test_an_svg(name):
    saved = write("Déjà 图.SVG", XML_VARIANTS[name](SPINNER))
    assert run(saved, "-").stdout == run(write("clean.svg", SPINNER), "-").stdout
