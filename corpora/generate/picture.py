"""Small pictures, and PNG files of them."""

import struct
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass

CLEAR = "00000000"


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


@dataclass(frozen=True)
class Picture:
    """Rows from the top, of colours in hex: RRGGBB or RRGGBBAA."""

    name: str
    rows: tuple[tuple[str, ...], ...]

    @staticmethod
    def drawn(name: str, art: str, palette: Mapping[str, str]) -> "Picture":
        return Picture(name, tuple(tuple(palette[c] for c in row) for row in art.split()))

    @staticmethod
    def painted(name: str, width: int, height: int, at: Callable[[int, int], str]) -> "Picture":
        return Picture(name, tuple(tuple(at(x, y) for x in range(width)) for y in range(height)))

    def png(self) -> bytes:
        header = struct.pack(">IIBBBBB", len(self.rows[0]), len(self.rows), 8, 6, 0, 0, 0)
        lines = ("00" + "".join(colour.ljust(8, "f") for colour in row) for row in self.rows)
        pixels = zlib.compress(bytes.fromhex("".join(lines)), 9)
        chunks = _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")
        return b"\x89PNG\r\n\x1a\n" + chunks
