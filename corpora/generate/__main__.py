"""Writes the bundled models again: `python3 corpora/generate [FOLDER]`."""

import sys
from pathlib import Path

import drawing
import rigged
import showcase
import textured


def main() -> None:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    for folder, makers in (
        ("models", showcase.MODELS + textured.MODELS),
        ("drawing", drawing.MODELS),
    ):
        (root / folder).mkdir(parents=True, exist_ok=True)
        for make in makers:
            make().write(root / folder / make.__name__.replace("_", "-"), make.__doc__ or "")
    rigged.write_robot(root / "models" / "robot.gltf")


main()
