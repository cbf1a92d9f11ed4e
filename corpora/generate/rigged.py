"""A glTF model that moves by itself."""

import base64
import json
import math
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from model import Model
from shapes import Point, box, lathe, moved, upright
from showcase import DECAL, ORANGE, RED, SLATE, STEEL, TEAL, WHITE, YELLOW

KEYS, SECONDS = 12, 1.25
FLOAT = 5126
Json = dict[str, Any]


def _linear(byte: int) -> float:
    value = byte / 255
    return round(value / 12.92 if value <= 0.04045 else math.pow((value + 0.055) / 1.055, 2.4), 5)


@dataclass
class Gltf:
    """Each clip turns some nodes to and fro."""

    data: bytes = b""
    arrays: dict[str, list[Json]] = field(default_factory=dict)

    def _add(self, array: str, item: Json) -> int:
        items = self.arrays.setdefault(array, [])
        if item not in items:
            items.append(item)
        return items.index(item)

    def _accessor(self, rows: list[tuple[float, ...]]) -> int:
        columns = [[round(value, 5) + 0.0 for value in column] for column in zip(*rows)]
        data = b"".join(struct.pack(f"<{len(row)}f", *row) for row in zip(*columns))
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data
        accessor = {
            "bufferView": self._add("bufferViews", view),
            "componentType": FLOAT,
            "count": len(rows),
            "type": "SCALAR" if len(columns) == 1 else f"VEC{len(columns)}",
            "min": [min(column) for column in columns],
            "max": [max(column) for column in columns],
        }
        return self._add("accessors", accessor)

    def mesh(self, model: Model) -> int:
        corners: dict[str, list[tuple[float, ...]]] = {}
        for paint, face, _ in model.faces:
            for i in range(2, len(face)):
                corners.setdefault(str(paint), []).extend((face[0], face[i - 1], face[i]))
        primitives = []
        for colour, points in corners.items():
            factor = [*map(_linear, bytes.fromhex(colour)), 1]
            surface = {"pbrMetallicRoughness": {"baseColorFactor": factor, "metallicFactor": 0}}
            material, position = self._add("materials", surface), self._accessor(points)
            primitives.append({"attributes": {"POSITION": position}, "material": material})
        return self._add("meshes", {"primitives": primitives})

    def node(self, mesh: int, at: Point, children: list[int] | None = None) -> int:
        below = {"children": children} if children else {}
        return self._add("nodes", {"mesh": mesh, "translation": at, **below})

    def clip(self, name: str, swings: list[tuple[int, int, float, float]]) -> None:
        """A swing is a node, an axis, and its middle and reach in degrees."""
        times = self._accessor([(SECONDS * i / KEYS,) for i in range(KEYS + 1)])
        samplers: list[Json] = []
        channels: list[Json] = []
        for node, axis, middle, reach in swings:
            angles = (middle + reach * math.sin(2 * math.pi * i / KEYS) for i in range(KEYS + 1))
            halves = (math.radians(angle) / 2 for angle in angles)
            turns = [(*(math.sin(h) * (k == axis) for k in range(3)), math.cos(h)) for h in halves]
            target = {"node": node, "path": "rotation"}
            channels.append({"sampler": len(samplers), "target": target})
            samplers.append({"input": times, "output": self._accessor(list(turns))})
        self._add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def write(self, path: Path, root: int) -> None:
        uri = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        self._add("buffers", {"byteLength": len(self.data), "uri": uri})
        self._add("scenes", {"nodes": [root]})
        path.write_text(json.dumps({"asset": {"version": "2.0"}, "scene": 0, **self.arrays}) + "\n")


def write_robot(path: Path) -> None:
    """A robot that walks, or waves."""
    head = Model().add(WHITE, box((-0.5, 0.5), (0.08, 0.8), (-0.4, 0.4)))
    head.add(SLATE, [upright((-0.4, 0.4), (0.2, 0.68), 0.4 + DECAL)])
    head.add(YELLOW, [upright((x, x + 0.14), (0.35, 0.57), 0.4 + 2 * DECAL) for x in (-0.26, 0.12)])
    head.add(STEEL, lathe([(0.03, 0.8), (0.03, 1)], 4) + lathe([(0.15, 0), (0.15, 0.08)], 6))
    head.add(RED, lathe([(0, 0.98), (0.1, 1.08), (0, 1.18)], 5))
    body = Model().add(TEAL, box((-0.42, 0.42), (0, 0.9), (-0.3, 0.3)))
    body.add(WHITE, [upright((-0.25, 0.25), (0.4, 0.72), 0.3 + DECAL)])
    arm = Model().add(STEEL, box((-0.09, 0.09), (-0.6, 0.08), (-0.09, 0.09)))
    arm.add(ORANGE, moved(box((-0.12, 0.12), (-0.22, 0), (-0.13, 0.13)), 0, -0.6, 0))
    leg = Model().add(STEEL, box((-0.11, 0.11), (-0.6, 0), (-0.11, 0.11)))
    leg.add(ORANGE, box((-0.15, 0.15), (-0.78, -0.6), (-0.15, 0.3)))

    gltf = Gltf()
    arm_mesh, leg_mesh = gltf.mesh(arm), gltf.mesh(leg)
    neck = gltf.node(gltf.mesh(head), (0, 0.9, 0))
    arms = [gltf.node(arm_mesh, (x, 0.75, 0)) for x in (-0.56, 0.56)]
    legs = [gltf.node(leg_mesh, (x, 0, 0)) for x in (-0.22, 0.22)]
    root = gltf.node(gltf.mesh(body), (0, 0, 0), [neck, *arms, *legs])
    strides = zip(arms + legs, (35, -35, -28, 28))
    gltf.clip("Walk", [(neck, 1, 0, 10), *((node, 0, 0, reach) for node, reach in strides)])
    gltf.clip("Wave", [(neck, 2, 0, 4), (arms[1], 2, 120, 25)])
    gltf.write(path, root)
