"""Each model sets one trap for a renderer that has no depth buffer."""

from model import Model
from shapes import band, box, cube, inset, lathe, level, moved, raised, ring, turned, upright

RED, GREEN, BLUE, YELLOW, GREY = "ee4b3e", "4cb963", "3f83e8", "ffd24d", "aab4c2"


def long_face() -> Model:
    """A small face in front of a long one whose centre is often nearer."""
    model = Model().add(BLUE, [upright((-3, 3), (0, 1.5), 0)])
    small = [upright((2.2, 2.8), (0.4, 1), 0.2)]
    return model.add(RED, small + turned(small, "y", 180))


def decals() -> Model:
    """Decals exactly on a large face, and just above one."""
    walls = box((-2, 2), (0, 1.5), (-1, 1))
    model = Model().add(BLUE, walls)
    for wall in walls:
        model.add(YELLOW, [inset(wall, (0.05, 0.25), (0.3, 0.7))])
        model.add(RED, [raised(inset(wall, (0.75, 0.95), (0.3, 0.7)), 0.001)])
    return model


def sticks() -> Model:
    """Three interlocked sticks, each over the next."""
    stick = moved(turned(box((-1.5, 1.5), (-0.1, 0.1), (-0.12, 0.12)), "z", 10), 0, 0, 0.45)
    model = Model()
    for i, colour in enumerate((RED, GREEN, BLUE)):
        model.add(colour, turned(stick, "y", 120 * i))
    return model


def stem_in_pot() -> Model:
    """A stem inside an open pot."""
    model = Model().add(RED, band(ring(0.5, 0, 8), ring(0.8, 1, 8)) + [ring(0.5, 0, 8)])
    model.add(GREEN, lathe([(0.08, 0), (0.08, 2)], 4))
    return model.add(YELLOW, moved(cube(0.25), 0, 2.1, 0))


def crossing_cubes() -> Model:
    """Two cubes that pass through each other."""
    other = moved(turned(turned(cube(1), "x", 35), "y", 40), 0.7, 0.5, 0.3)
    return Model().add(BLUE, cube(1)).add(YELLOW, other)


def mixed_winding() -> Model:
    """An open box with every other face wound backwards, and a loose sheet."""
    faces = [face[::-1] if i % 2 else face for i, face in enumerate(cube(1)[:5])]
    return Model().add(GREEN, faces).add(RED, [upright((-0.6, 0.6), (1.2, 2), 0)])


def shared_edges() -> Model:
    """Tiles that meet exactly, where any gap shows as a hairline."""
    model = Model()
    for x in range(6):
        for z in range(6):
            colour = ("22304f", "2a3c63", "f4f6f8", "e4e8ee")[(x + z) % 2 + 2 * (x // 3)]
            model.add(colour, [level((x, x + 1), 0, (z, z + 1))])
    return model


def vanishing_faces() -> Model:
    """Small things that a wall hides and shows again, and fins that turn edge on."""
    model = Model().add(GREY, box((-1.2, 1.2), (0, 2), (-0.1, 0.1)))
    for i, colour in enumerate((RED, GREEN, BLUE, YELLOW)):
        model.add(colour, turned(moved(cube(0.15), 0.7, 0.3, 0), "y", 45 + 90 * i))
        model.add(colour, turned([upright((0.2, 0.8), (2.1, 2.6), 0)], "y", 90 * i))
    return model


def lines() -> Model:
    """A hoop of lines around a solid, and a line through it."""
    hoop = ring(1.8, 0, 12)
    model = Model().add(BLUE, cube(1)).add(RED, [[hoop[i - 1], hoop[i]] for i in range(len(hoop))])
    return model.add(GREEN, [[(0, -1.8, 0), (0, 1.8, 0)]])


def room() -> Model:
    """A room, for a camera inside it: try --distance 0.15."""
    model = Model()
    for colour, wall in zip((RED, GREEN, BLUE, YELLOW, GREY), box((-2, 2), (-1, 1), (-2, 2))):
        model.add(colour, [wall])
    return model.add("8d5f3c", moved(cube(0.3), 0, -0.7, 0))


MODELS = [
    long_face, decals, sticks, stem_in_pot, crossing_cubes, mixed_winding, shared_edges,
    vanishing_faces, lines, room,
]
