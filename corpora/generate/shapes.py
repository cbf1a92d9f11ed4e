"""Solids as lists of polygons, and ways to place them. Y is up."""

import math
from collections.abc import Callable, Sequence

Point = tuple[float, float, float]
Flat = tuple[float, float]
Polygon = list[Point]
Shape = list[Polygon]


def mapped(shape: Shape, change: Callable[[float, float, float], Point]) -> Shape:
    return [[change(*point) for point in polygon] for polygon in shape]


def moved(shape: Shape, dx: float, dy: float, dz: float) -> Shape:
    return mapped(shape, lambda x, y, z: (x + dx, y + dy, z + dz))


def scaled(shape: Shape, sx: float, sy: float, sz: float) -> Shape:
    return mapped(shape, lambda x, y, z: (x * sx, y * sy, z * sz))


def turned(shape: Shape, axis: str, degrees: float) -> Shape:
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    if axis == "x":
        return mapped(shape, lambda x, y, z: (x, c * y - s * z, s * y + c * z))
    if axis == "y":
        return mapped(shape, lambda x, y, z: (c * x + s * z, y, c * z - s * x))
    return mapped(shape, lambda x, y, z: (c * x - s * y, s * x + c * y, z))


def band(lower: Polygon, upper: Polygon) -> Shape:
    """The faces between two rings. Where a ring is a single point, they are triangles."""
    quads = ([lower[i - 1], lower[i], upper[i], upper[i - 1]] for i in range(len(lower)))
    return [list(dict.fromkeys(quad)) for quad in quads]


def loft(rings: Sequence[Polygon]) -> Shape:
    """A closed solid through rings with equal numbers of corners."""
    sides = [face for lower, upper in zip(rings, rings[1:]) for face in band(lower, upper)]
    return sides + [cap for cap in (rings[0][::-1], rings[-1]) if len(set(cap)) > 2]


def level(x: Flat, y: float, z: Flat) -> Polygon:
    """A horizontal rectangle."""
    return [(x[0], y, z[1]), (x[1], y, z[1]), (x[1], y, z[0]), (x[0], y, z[0])]


def upright(x: Flat, y: Flat, z: float) -> Polygon:
    """A rectangle that faces +Z."""
    return [(x[0], y[0], z), (x[1], y[0], z), (x[1], y[1], z), (x[0], y[1], z)]


def box(x: Flat, y: Flat, z: Flat) -> Shape:
    """Its faces are left, front, right, back, bottom and top."""
    return loft([level(x, y[0], z), level(x, y[1], z)])


def cube(half: float) -> Shape:
    return box((-half, half), (-half, half), (-half, half))


def ring(radius: float, y: float, sides: int) -> Polygon:
    angles = (2 * math.pi * (i + 0.5) / sides for i in range(sides))
    return [(radius * math.sin(a), y, radius * math.cos(a)) for a in angles]


def lathe(profile: Sequence[Flat], sides: int) -> Shape:
    """A solid turned about Y, from pairs of radius and height."""
    return loft([ring(radius, y, sides) for radius, y in profile])


def prism(outline: Sequence[Flat], z: Flat) -> Shape:
    """An outline in X and Y, drawn out along Z."""
    return loft([[(x, y, depth) for x, y in outline] for depth in z])


def inset(quad: Polygon, across: Flat, up: Flat) -> Polygon:
    """Part of a quad, as shares of the way along its first and last edges."""

    def at(u: float, v: float) -> Point:
        weights = ((1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v)
        x, y, z = (sum(w * p[k] for w, p in zip(weights, quad)) for k in range(3))
        return (x, y, z)

    return [at(across[0], up[0]), at(across[1], up[0]), at(across[1], up[1]), at(across[0], up[1])]


def raised(polygon: Polygon, height: float) -> Polygon:
    """Moved along its normal."""
    a, b = ([p[k] - polygon[0][k] for k in range(3)] for p in (polygon[1], polygon[-1]))
    normal = [a[k - 2] * b[k - 1] - a[k - 1] * b[k - 2] for k in range(3)]
    dx, dy, dz = (n * height / math.hypot(*normal) for n in normal)
    return moved([polygon], dx, dy, dz)[0]
