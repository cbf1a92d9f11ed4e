"""Plain-coloured models for the README and the gallery."""

from functools import partial

from model import Model
from shapes import (
    Flat,
    Shape,
    band,
    box,
    inset,
    lathe,
    level,
    loft,
    moved,
    prism,
    raised,
    ring,
    scaled,
    turned,
    upright,
)

WHITE, CREAM, SLATE, STEEL = "f4f6f8", "f6e7c8", "3d4556", "aab4c2"
RED, ORANGE, YELLOW, GREEN = "ee4b3e", "f79a3e", "ffd24d", "4cb963"
TEAL, BLUE, GLASS, WOOD, BARK = "2bb3a8", "3f83e8", "a9e0f7", "e0a96a", "8d5f3c"
DECAL = 0.004


def _put(shape: Shape, x: float, y: float, z: float, turn: float = 0, size: float = 1) -> Shape:
    return moved(turned(scaled(shape, size, size, size), "y", turn), x, y, z)


def _monitor() -> Model:
    model = Model().add(STEEL, box((-0.16, 0.16), (0, 0.02), (-0.12, 0.08)))
    model.add(STEEL, box((-0.04, 0.04), (0.02, 0.4), (-0.06, -0.02)))
    model.add(SLATE, box((-0.44, 0.44), (0.16, 0.7), (-0.02, 0.02)))
    model.add("22304f", [upright((-0.41, 0.41), (0.19, 0.67), 0.02 + DECAL)])
    code = ((0, 0.3, ORANGE), (1, 0.5, GLASS), (2, 0.3, GREEN), (1, 0.42, GLASS), (0, 0.1, ORANGE))
    for row, (indent, length, colour) in enumerate(code):
        x, y = -0.35 + 0.08 * indent, 0.58 - 0.082 * row
        model.add(colour, [upright((x, x + length), (y, y + 0.04), 0.02 + 2 * DECAL)])
    return model


def _chair() -> Model:
    model = Model().add(RED, box((-0.26, 0.26), (0.48, 0.55), (-0.26, 0.26)))
    model.add(RED, box((-0.26, 0.26), (0.74, 1.02), (0.2, 0.26)))
    for x in ((-0.24, -0.19), (0.19, 0.24)):
        model.add(WOOD, box(x, (0, 0.48), (-0.24, -0.19)) + box(x, (0, 0.48), (0.205, 0.255)))
        model.add(WOOD, box(x, (0.55, 0.74), (0.205, 0.255)))
    return model


def _lamp() -> Model:
    model = Model().add(YELLOW, lathe([(0.11, 0), (0.1, 0.03)], 8))
    model.add(SLATE, lathe([(0.018, 0.03), (0.018, 0.4)], 4))
    return model.add(YELLOW, lathe([(0.17, 0.4), (0.09, 0.62)], 8))


def desk() -> Model:
    """A desk with a monitor, a lamp, books and a chair."""
    top = 0.9
    model = Model().add(WOOD, box((-1, 1), (top - 0.07, top), (-0.5, 0.5)))
    for z in ((-0.45, -0.37), (0.37, 0.45)):
        model.add(WHITE, box((-0.94, -0.86), (0, top - 0.07), z))
    drawers = box((0.38, 0.94), (0, top - 0.07), (-0.45, 0.45))
    model.add(WHITE, drawers)
    for low in (0.05, 0.365, 0.68):
        front = inset(drawers[1], (0.07, 0.93), (low, low + 0.27))
        model.add(TEAL, [raised(front, DECAL)])
        model.add(WHITE, [raised(inset(front, (0.33, 0.67), (0.55, 0.72)), 2 * DECAL)])
    model.add(WHITE, box((-0.42, 0.14), (top, top + 0.025), (0.16, 0.36)))
    model.add(STEEL, [level((-0.395, 0.115), top + 0.025 + DECAL, (0.185, 0.335))])
    model.add(WHITE, box((0.25, 0.33), (top, top + 0.035), (0.2, 0.33)))
    for i, (colour, turn) in enumerate(((BLUE, 8), (ORANGE, -10), (GREEN, 15))):
        book = box((-0.16, 0.16), (0, 0.055), (-0.12, 0.12))
        model.add(colour, _put(book, 0.72, top + 0.055 * i, -0.18, turn))
    model.add(RED, _put(lathe([(0.055, 0), (0.065, 0.13)], 8), 0.66, top, 0.26))
    model.add(BARK, _put([ring(0.052, 0.13 + DECAL, 8)], 0.66, top, 0.26))
    model.place(_monitor(), partial(_put, x=-0.1, y=top, z=-0.22))
    model.place(_lamp(), partial(_put, x=-0.78, y=top, z=-0.2))
    model.place(_chair(), partial(_put, x=-0.42, y=0, z=0.84, turn=-18))
    return model


def _wheel(sides: int) -> Model:
    tyre = turned(lathe([(0.25, -0.09), (0.25, 0.09)], sides), "x", 90)
    hub = turned([ring(0.13, 0.09 + DECAL, sides)], "x", 90)
    return Model().add(SLATE, tyre).add(WHITE, hub)


def _car(colour: str, wheel_sides: int) -> Model:
    outline = [(-1.1, 0.2), (1.1, 0.2), (1.1, 0.52), (0.98, 0.62), (0.5, 0.68), (-1.1, 0.68)]
    body = prism(outline, (-0.5, 0.5))
    model = Model().add(colour, body)
    cabin = band(level((-0.95, 0.5), 0.68, (-0.5, 0.5)), level((-0.75, 0.18), 1.1, (-0.42, 0.42)))
    model.add(colour, cabin)
    model.add(WHITE, [level((-0.75, 0.18), 1.1, (-0.42, 0.42))])
    for i, wall in enumerate(cabin):
        panes = ((0.07, 0.47), (0.53, 0.93)) if i % 2 else ((0.08, 0.92),)
        model.add(GLASS, [raised(inset(wall, pane, (0.12, 0.86)), DECAL) for pane in panes])
    for side in ((0.07, 0.27), (0.73, 0.93)):
        model.add(YELLOW, [raised(inset(body[2], (0.5, 0.9), side), DECAL)])
        model.add(ORANGE, [raised(inset(body[0], (0.15, 0.42), side), DECAL)])
    model.add(SLATE, [raised(inset(body[2], (0.55, 0.85), (0.34, 0.66)), DECAL)])
    for x in ((1.1, 1.17), (-1.17, -1.1)):
        model.add(STEEL, box(x, (0.2, 0.32), (-0.5, 0.5)))
    for along in (-0.62, 0.62):
        model.place(_wheel(wheel_sides), partial(_put, x=along, y=0.25, z=0.47))
        model.place(_wheel(wheel_sides), partial(_put, x=along, y=0.25, z=-0.47, turn=180))
    return model


def car() -> Model:
    """A car whose windows and lamps lie just above its body."""
    return _car(RED, 12)


def _building(colour: str, half: Flat, floors: int, roof: str | None) -> Model:
    x, z, height = (-half[0], half[0]), (-half[1], half[1]), 0.75 * floors
    walls = box(x, (0, height), z)[:4]
    model = Model().add(colour, walls)
    for i, wall in enumerate(walls):
        columns = round(half[1 - i % 2] * 2.6)
        for floor in range(floors):
            for column in range(columns):
                door = i == 1 and floor == 0 and column == columns // 2
                across = ((column + 0.25) / columns, (column + 0.75) / columns)
                up = ((floor + (0 if door else 0.3)) / floors, (floor + 0.78) / floors)
                model.add(BARK if door else GLASS, [raised(inset(wall, across, up), 3 * DECAL)])
    x, z = (x[0] - 0.08, x[1] + 0.08), (z[0] - 0.08, z[1] + 0.08)
    if roof:
        ridge = level((x[0] + 0.5, x[1] - 0.5), height + 0.6, (0, 0))
        return model.add(roof, loft([level(x, height, z), ridge]))
    model.add(WHITE, box(x, (height, height + 0.12), z))
    return model.add(STEEL, box((-0.5, 0), (height + 0.12, height + 0.36), (-0.4, 0.1)))


def _tree() -> Model:
    model = Model().add(BARK, lathe([(0.08, 0), (0.08, 0.35)], 4))
    return model.add("2f9e55", lathe([(0.22, 0.35), (0.42, 0.65), (0.3, 1.05), (0, 1.3)], 5))


def street() -> Model:
    """A street with houses, trees and cars."""
    x = (-4, 4)
    model = Model().add(BARK, box(x, (-0.35, 0), (-3.4, 3.4))[:5])
    strips = (("8fd16f", 1.3, 3.4), ("d9dde3", 0.9, 1.3), ("5b6475", 0, 0.9))
    for colour, near, far in strips:
        model.add(colour, [level(x, 0, (near, far)), level(x, 0, (-far, -near))])
    for start in (-3.7, -2.6, -1.5, -0.4, 0.7, 3.2):
        model.add(WHITE, [level((start, start + 0.55), 3 * DECAL, (-0.04, 0.04))])
    for start in (-0.75, -0.42, -0.09, 0.24, 0.57):
        model.add(WHITE, [level((1.8, 2.6), 3 * DECAL, (start, start + 0.18))])
    for along, side, building in (
        (-2.7, -1, _building(ORANGE, (0.85, 0.75), 2, RED)),
        (-0.4, -1, _building(BLUE, (1.05, 0.8), 4, None)),
        (1.8, -1, _building(CREAM, (0.75, 0.75), 3, SLATE)),
        (-2.4, 1, _building(YELLOW, (1.05, 0.7), 1, TEAL)),
        (2.6, 1, _building(WHITE, (0.8, 0.7), 1, RED)),
    ):
        model.place(building, partial(_put, x=along, y=0, z=2.25 * side, turn=90 + 90 * side))
    for along, z, size in ((3.3, -1.9, 1.1), (3.35, -2.85, 0.8), (-0.4, 2.6, 1.2), (0.8, 2, 0.9)):
        model.place(_tree(), partial(_put, x=along, y=0, z=z, turn=40 * along, size=size))
    model.place(_car(RED, 6), partial(_put, x=0.6, y=0, z=0.46, size=0.48))
    model.place(_car(TEAL, 6), partial(_put, x=-2.2, y=0, z=-0.46, turn=180, size=0.48))
    return model


def rocket() -> Model:
    """A toy rocket."""
    sides = 10
    profile = [(0.3, 0.4), (0.46, 0.8), (0.52, 1.25), (0.48, 1.85), (0.34, 2.3), (0, 2.8)]
    rings = [ring(radius, y, sides) for radius, y in profile]
    model = Model().add(SLATE, lathe([(0.28, 0.2), (0.2, 0.4)], sides))
    model.add(ORANGE, lathe([(0, -0.45), (0.22, 0.02), (0.17, 0.2)], 5))
    model.add(RED, [rings[0]])
    for colour, lower, upper in zip((RED, WHITE, WHITE, WHITE, RED), rings, rings[1:]):
        model.add(colour, band(lower, upper))
    porthole = lathe([(0.23, 0.42), (0.21, 0.54)], 10)
    model.add(STEEL, moved(turned(porthole, "x", 90), 0, 1.6, 0))
    model.add(BLUE, moved(turned([ring(0.15, 0.54 + DECAL, 10)], "x", 90), 0, 1.6, 0))
    fin = prism([(0.3, 0.5), (0.72, 0.3), (0.9, 0), (0.92, 0.62), (0.46, 1.15)], (-0.04, 0.04))
    for turn in (45, 135, 225, 315):
        model.add(RED, turned(fin, "y", turn))
    tilted = Model()
    tilted.place(model, partial(turned, axis="z", degrees=-18))
    return tilted


MODELS = [desk, car, street, rocket]
