"""Inputs of any size, which nothing was tuned on."""
import math
from pathlib import Path


def gourd(folder: Path, triangles: int) -> Path:
    """A closed, bumpy surface."""
    rings = round(math.sqrt(triangles / 4))
    around = 2 * rings
    path = folder / f"gourd-{triangles}.obj"
    with path.open("w") as obj:
        for ring in range(rings + 1):
            for step in range(around):
                down, turn = math.pi * ring / rings, 2 * math.pi * step / around
                radius = 1 + 0.15 * math.sin(5 * turn + 2 * down) * math.sin(3 * down)
                level = radius * math.sin(down)
                obj.write(f"v {level * math.cos(turn):.6f} {radius * math.cos(down):.6f} "
                          f"{level * math.sin(turn):.6f}\n")
        for ring in range(rings):
            for step in range(around):
                a, b = ring * around + step + 1, ring * around + (step + 1) % around + 1
                obj.write(f"f {a} {b} {b + around}\nf {a} {b + around} {a + around}\n")
    return path


def hills(folder: Path, cells: int) -> Path:
    """An ESRI ASCII grid."""
    side = round(math.sqrt(cells))
    path = folder / f"hills-{cells}.asc"
    with path.open("w") as grid:
        grid.write(f"ncols {side}\nnrows {side}\nxllcorner 0\nyllcorner 0\ncellsize 30\n")
        for y in range(side):
            heights = (math.sin(7 * x / side) * math.cos(5 * y / side) for x in range(side))
            grid.write(" ".join(f"{500 + 400 * height:.1f}" for height in heights) + "\n")
    return path


def swarm(folder: Path, dots: int) -> Path:
    """An SVG with a key for every frame, as exporters write them."""
    path = folder / f"swarm-{dots}.svg"
    with path.open("w") as svg:
        svg.write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">\n')
        for dot in range(dots):
            keys = (200 + 180 * math.sin(dot + key * math.pi / 24) for key in range(49))
            svg.write(f'<circle cy="{400 * dot / dots:.5f}" r="3" fill="rgb({dot % 256},90,160)">'
                      f'<animate attributeName="cx" dur="2s" repeatCount="indefinite" '
                      f'values="{"; ".join(f"{key:.5f}" for key in keys)}"/></circle>\n')
        svg.write("</svg>\n")
    return path
