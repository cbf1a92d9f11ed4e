"""A small chart of size against fidelity for each model, legible on light and dark pages."""
import math
from html import escape
from pathlib import Path

Curves = dict[str, list[tuple[float, float]]]

COLOURS = ("#e4572e", "#b07aa1", "#3b82c4", "#2a9d6f")
COLUMNS, WIDTH, HEIGHT, MARGIN = 4, 180, 130, 44
SIZES = {1e4: "10 KB", 1e5: "100 KB", 1e6: "1 MB"}
SMALLEST, LARGEST, LOW_DB, HIGH_DB = 2e3, 5e6, 15, 50


def place(size: float, decibels: float) -> tuple[int, int]:
    return (round(WIDTH * math.log(size / SMALLEST, LARGEST / SMALLEST)),
            round(HEIGHT * (HIGH_DB - decibels) / (HIGH_DB - LOW_DB)))


def chart(title: str, curves: Curves) -> str:
    parts = [f'<text y="-6" font-weight="bold">{escape(title)}</text>']
    for size, label in SIZES.items():
        x, _ = place(size, 0)
        parts.append(f'<path d="M{x} 0v{HEIGHT}" stroke="#8884"/>'
                     f'<text x="{x}" y="{HEIGHT + 13}" text-anchor="middle">{label}</text>')
    for decibels in range(20, HIGH_DB + 1, 10):
        _, y = place(1, decibels)
        parts.append(f'<path d="M0 {y}h{WIDTH}" stroke="#8884"/>'
                     f'<text x="-4" y="{y + 4}" text-anchor="end">{decibels} dB</text>')
    parts.append(f'<svg width="{WIDTH}" height="{HEIGHT}" stroke-width="2">')
    for colour, points in zip(COLOURS, curves.values()):
        places = [place(*point) for point in points]
        corners = " ".join(f"{x},{y}" for x, y in places)
        parts.append(f'<polyline points="{corners}" fill="none" stroke="{colour}"/>')
        parts += (f'<circle cx="{x}" cy="{y}" r="2.5" fill="{colour}"/>' for x, y in places)
    return "".join(parts) + "</svg>"


def draw(path: Path, charts: dict[str, Curves]) -> None:
    across, down = WIDTH + MARGIN, HEIGHT + MARGIN
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{COLUMNS * across + 8}" '
             f'height="{math.ceil(len(charts) / COLUMNS) * down + 24}" font-family="sans-serif" '
             f'font-size="11" fill="#7d8590"><text x="30" y="14" font-size="13">']
    parts += (f'<tspan dx="14" fill="{colour}">● {label}</tspan>'
              for colour, label in zip(COLOURS, next(iter(charts.values()))))
    parts.append("</text>")
    for index, (title, curves) in enumerate(charts.items()):
        row, column = divmod(index, COLUMNS)
        parts.append(f'<g transform="translate({MARGIN + column * across} {MARGIN + row * down})">'
                     f'{chart(title, curves)}</g>')
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(parts) + "</svg>\n")
