"""Models with pictures on them, and one that is see-through."""

import math

from model import Model
from picture import CLEAR, Picture
from shapes import Flat, band, box, cube, lathe, moved, ring, turned, upright

CRATE = """
    kkkkkkkkkkkkkkkk
    ksslllllllllsssk
    kskmmmmmmmmmmksk
    klmddddddddddmlk
    klmwwwwwwwwllmlk
    klmwmmwwwwllmmlk
    klmddddddllmdmlk
    klmwwwwwllmwwmlk
    klmwwwwllmwmwmlk
    klmdddllmddddmlk
    klmwwllmwwwwwmlk
    klmwllmwwmmwwmlk
    klmllmdddddddmlk
    kskmmmmmmmmmmksk
    kssllllllllllssk
    kkkkkkkkkkkkkkkk
"""
WOODS = dict(k="5a3a22", d="7a5030", m="9c6a3c", w="c08a4e", l="e2b273", s="aab4c2")

# Tiles of 8 by 8. Above: face, side of the head, hair, leg. Below: chest, back, arm, plain coat.
SKIN = """
    hhhhhhhhhhhhhhhhhhhhhhhhtttttttt
    hHhhhHhhhhHhhhHhhHhhhhHhtttttttt
    hffhfffhhhhhhhhhhhhhHhhhttttTTtt
    ffffffffhhfhhfhhhhhhhhhhttttTTtt
    fweffewffhffffhfhhHhhhhhtttttttt
    ffffffffffFffFffhhhhhhHhTTTTTTTT
    fFfmmfFfffffffffhHhhHhhhbbbbbbbb
    ffffffffffffffffhhhhhhhhbbbbbbbb
    ccwffwcccccccccccccccccccccccccc
    cccwwcccccbbbbcccccccccccccccccc
    cyyCCccccbbyybbcyyyyyyyycccccccc
    cccCCccccbbbbbbccccccccccccccccc
    cCCyCCCccbHHHHbccccccccccccccccc
    cccCCccccbbbbbbcCCCCCCCCcccccccc
    bbbyybbbbbbbbbbbffffffffcccccccc
    ttttttttttttttttffffffffcccccccc
"""
SKIN_COLOURS = dict(
    h="6b3a1e", H="8a5229", f="f2c19a", F="e39e7c", w="ffffff", e="2a4a7a", m="b5483f",
    c="e5533d", C="b53a2b", y="ffd24d", t="3f5f9e", T="30497c", b="4a3426",
)

LETTERS = """
    .###.#...#..###.
    #....#...#.#....
    .##..#...#.#..##
    ...#..#.#..#...#
    ###....#....###.
""".split()


def crate() -> Model:
    """A box with a pixel-art texture."""
    return Model().add(Picture.drawn("crate", CRATE, WOODS), cube(1))


def _tile(index: int) -> list[Flat]:
    u, v = index % 4 / 4, 0.5 - index // 4 / 2
    return [(u, v), (u + 0.25, v), (u + 0.25, v + 0.5), (u, v + 0.5)]


def figure() -> Model:
    """A figure in mid-stride, with a pixel-art skin."""
    face, ear, hair, leg, chest, back, arm, coat = range(8)
    limb = box((-0.2, 0.2), (-1.1, 0.1), (-0.2, 0.2))
    parts = [
        (box((-0.45, 0.45), (2.3, 3.2), (-0.45, 0.45)), (ear, face, ear, hair, hair, hair)),
        (box((-0.42, 0.42), (1.1, 2.3), (-0.24, 0.24)), (coat, chest, coat, back, coat, coat)),
    ]
    for side in (-1, 1):
        sleeve = moved(turned(limb, "x", 25 * side), 0.63 * side, 2.15, 0)
        parts.append((sleeve, (arm, arm, arm, arm, arm, coat)))
        parts.append((moved(turned(limb, "x", -20 * side), 0.21 * side, 1.1, 0), (leg,) * 6))
    skin, model = Picture.drawn("figure", SKIN, SKIN_COLOURS), Model()
    for shape, tiles in parts:
        for polygon, tile in zip(shape, tiles):
            model.add(skin, [polygon], _tile(tile))
    return model


def _label(x: int, y: int) -> str:
    column, row = (x - 16) // 6, (y - 33) // 6
    if 0 <= column < len(LETTERS[0]) and 0 <= row < len(LETTERS) and LETTERS[row][column] == "#":
        return "ffffff"
    reach, angle = math.hypot(x - 192, y - 48), math.atan2(x - 192, 48 - y)
    if reach < 17 + 7 * math.cos(5 * angle):
        return "ee4b3e"
    if reach < 31 or abs(y - 48) > 38 + 3 * math.sin(x * math.pi / 16):
        return "ffd24d"
    return "2f6fd0"


def can() -> Model:
    """A can whose label has lettering and a logo."""
    sides, label = 20, Picture.painted("can", 256, 96, _label)
    model = Model().add("c5ccd6", lathe([(0.92, -0.15), (1, 0)], sides))
    model.add("c5ccd6", lathe([(1, 2.3), (0.92, 2.45), (0.84, 2.45), (0.82, 2.38)], sides))
    for i, quad in enumerate(band(ring(1, 0, sides), ring(1, 2.3, sides))):
        left, right = (i + 3) / sides, (i + 4) / sides
        model.add(label, [quad], [(left, 0), (right, 0), (right, 1), (left, 1)])
    return model


def _frond(x: int, y: int) -> str:
    across, along = abs(x - 15.5), y / 63
    if across < 1:
        return "9bd66a"
    width = 16 * math.sin(math.pi * min(along * 1.15, 1)) ** 0.7
    leaflet = (y + across * 0.8) % 8
    return CLEAR if across > width or leaflet > 5.5 else "2f9e55" if leaflet > 2.5 else "4cb963"


def fern() -> Model:
    """A potted fern whose fronds are cut out by their texture's alpha."""
    frond = Picture.painted("fern", 32, 64, _frond)
    model = Model().add("d9774a", lathe([(0.32, -0.7), (0.45, -0.1), (0.5, -0.1), (0.5, 0.05)], 8))
    model.add("5a3a22", [ring(0.42, 0.055, 8)])
    for count, lean, length in ((5, 58, 1.5), (3, 22, 1.7)):
        for i in range(count):
            leaf = turned([upright((-0.36, 0.36), (0, length), 0)], "x", lean)
            model.add(frond, turned(moved(leaf, 0, 0.05, 0.1), "y", 360 * i / count + lean))
    return model


def lantern() -> Model:
    """A candle behind panes of coloured glass."""
    model = Model().add("3d4556", lathe([(0.85, -0.15), (0.75, 0)], 6))
    model.add("3d4556", lathe([(1.05, 1.5), (0.25, 2), (0.25, 2.15)], 6))
    model.add("f6e7c8", lathe([(0.2, 0), (0.2, 0.7)], 8))
    model.add("f79a3e", lathe([(0, 0.7), (0.11, 0.87), (0, 1.2)], 5))
    for i, pane in enumerate(band(ring(0.7, 0, 6), ring(0.9, 1.5, 6))):
        model.add(("3f83e866", "ffd24d66", "ee4b3e66")[i % 3], [pane])
    return model


MODELS = [crate, figure, can, fern, lantern]
