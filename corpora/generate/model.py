"""A painted model, and its OBJ and MTL files."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from picture import Picture
from shapes import Flat, Polygon, Shape

# A colour in hex, RRGGBB or RRGGBBAA, or a texture.
Paint = str | Picture
WHOLE_PICTURE = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 4) + 0.0:g}" for value in values)


def _name(paint: Paint) -> str:
    return paint if isinstance(paint, str) else paint.name


def _material(paint: Paint) -> str:
    if isinstance(paint, Picture):
        return f"newmtl {paint.name}\nmap_Kd {paint.name}.png\n"
    values = [byte / 255 for byte in bytes.fromhex(paint)]
    opacity = f"d {_numbers(values[3:])}\n" if values[3:] else ""
    return f"newmtl {paint}\nKd {_numbers(values[:3])}\n{opacity}"


@dataclass
class Model:
    """A face with two corners is a line."""

    faces: list[tuple[Paint, Polygon, Sequence[Flat]]] = field(default_factory=list)

    def add(self, paint: Paint, shape: Shape, uv: Sequence[Flat] = WHOLE_PICTURE) -> "Model":
        self.faces += [(paint, polygon, uv) for polygon in shape]
        return self

    def place(self, part: "Model", change: Callable[[Shape], Shape]) -> None:
        for paint, polygon, uv in part.faces:
            self.add(paint, change([polygon]), uv)

    def _statements(self) -> list[str]:
        points: dict[str, int] = {}
        texels: dict[str, int] = {}
        faces, current = [], None
        for paint, polygon, uv in self.faces:
            if paint != current:
                faces.append(f"usemtl {_name(paint)}")
                current = paint
            corners = [str(points.setdefault(_numbers(p), len(points) + 1)) for p in polygon]
            if isinstance(paint, Picture):
                places = [texels.setdefault(_numbers(t), len(texels) + 1) for t in uv]
                corners = [f"{corner}/{place}" for corner, place in zip(corners, places)]
            faces.append(" ".join(["f" if len(corners) > 2 else "l", *corners]))
        return [f"v {p}" for p in points] + [f"vt {t}" for t in texels] + faces

    def write(self, stem: Path, description: str) -> None:
        lines = [f"# {description}", f"mtllib {stem.name}.mtl", *self._statements(), ""]
        stem.with_suffix(".obj").write_text("\n".join(lines))
        paints = dict.fromkeys(paint for paint, _, _ in self.faces)
        stem.with_suffix(".mtl").write_text("\n".join(map(_material, paints)))
        for paint in paints:
            if isinstance(paint, Picture):
                stem.with_name(f"{paint.name}.png").write_bytes(paint.png())
