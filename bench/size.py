#!/usr/bin/env python3
"""Size against fidelity on a corpus, as tables and a plot for the docs.

The peers take minutes and never change, so their points are kept in bench/peers.json, by each
input's checksum. Delete that file to measure them again.
"""
import argparse
import json
import math
import subprocess
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import plot
from pages import ROOT, files_below, publish, table

Point = dict[str, Any]
Input = dict[str, Any]

PEERS = ROOT / "bench/peers.json"
KEPT = ("encoder", "setting", "bytes", "gzip", "psnr", "psnr_2x")
RASTERS = {"gif": "GIF", "webp": "WebP", "avif": "AVIF"}
GOOD_DB = 30


def run_bench(program: Path, files: list[Path], *options: str) -> list[Input]:
    out = ROOT / "build/size"
    if not files:
        return []
    done = subprocess.run([program, "bench", "--json", "--out", out, *options, *files],
                          stdout=subprocess.PIPE, check=False)
    results = json.loads(done.stdout)
    if results["missing"]:
        raise SystemExit("install the peers' tools first")
    return [{**entry, "points": [point for point in entry["points"] if "error" not in point]}
            for entry in results["inputs"] if "points" in entry]


def measure(program: Path, files: list[Path], budgets: str, peers: str) -> list[Input]:
    """svgopt's points are always measured, and the peers' only if they are not yet kept."""
    kept = json.loads(PEERS.read_text()) if PEERS.exists() else {}
    inputs = run_bench(program, files, "--budgets", budgets, "--peers", "none")
    new = [Path(entry["name"]) for entry in inputs if entry["sha256"] not in kept]
    for entry in run_bench(program, new, "--budgets", "none", "--peers", peers):
        kept[entry["sha256"]] = [{key: point[key] for key in KEPT}
                                 for point in entry["points"] if point["encoder"] != "svgopt"]
    lines = (f"{json.dumps(key)}: {json.dumps(points)}" for key, points in kept.items())
    PEERS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    for entry in inputs:
        entry["points"] += kept[entry["sha256"]]
    return inputs


def curve(entry: Input, encoder: str) -> list[Point]:
    return sorted((point for point in entry["points"] if point["encoder"] == encoder),
                  key=lambda point: int(point["bytes"]))


def size_for(points: list[Point], size: str, score: str,
             goal: float = GOOD_DB) -> tuple[float, bool]:
    """The size at `goal`, and whether that lies between two points. Infinite if never reached."""
    for index, point in enumerate(points):
        if point[score] < goal:
            continue
        if index == 0:
            return point[size], False
        below = points[index - 1]
        share = (goal - below[score]) / (point[score] - below[score])
        return below[size] * (point[size] / below[size]) ** share, True
    return math.inf, False


def cell(size: float, exact: bool = True) -> str:
    return "not reached" if size == math.inf else f"{'' if exact else '≤ '}{size / 1000:,.0f} KB"


def size_table(models: list[Input], score: str) -> str:
    columns = [("svgopt", "bytes"), ("svgopt", "gzip"), *((name, "bytes") for name in RASTERS)]
    return table(["Model", "svgopt", "gzipped", *RASTERS.values()], (
        [Path(model["name"]).stem,
         *(cell(*size_for(curve(model, encoder), size, score)) for encoder, size in columns)]
        for model in models))


def default_table(models: list[Input]) -> str:
    def describe(points: list[Point]) -> list[str]:
        return [cell(points[0]["bytes"]), f"{points[0]['psnr']:.1f}"] if points else ["", ""]

    return table(["Model", "svgopt", "dB", "`--reference`", "dB"], (
        [Path(model["name"]).stem,
         *describe([point for point in model["points"] if point["setting"] == "default"]),
         *describe(curve(model, "reference"))] for model in models))


def headline(models: list[Input]) -> str:
    def beats(model: Input, encoder: str, score: str) -> bool:
        rival = curve(model, encoder)
        goal = max(GOOD_DB, rival[0][score])  # below its first point, its size is not known
        return (size_for(curve(model, "svgopt"), "gzip", score, goal)[0]
                < size_for(rival, "bytes", score, goal)[0])

    def wins(encoder: str, score: str) -> int:
        return sum(beats(model, encoder, score) for model in models)

    return (f"At equal fidelity, svgopt's gzipped file is smaller than animated WebP on "
            f"{wins('webp', 'psnr')} of {len(models)} public models, and smaller than AVIF on "
            f"{wins('avif', 'psnr')}. On a 2× display it beats AVIF on {wins('avif', 'psnr_2x')}.")


def svg_summary(svgs: list[Input]) -> str:
    def mean(encoder: str, of: Callable[[Input, Point], float]) -> float:
        return geometric_mean([of(svg, point) for svg in svgs for point in curve(svg, encoder)])

    def share(svg: Input, point: Point) -> float:
        return float(point["bytes"] / svg["bytes"])

    text = (f"With no options, {len(svgs)} public animated SVGs shrink to "
            f"{mean('svgopt', share):.0%} of their size (geometric mean).")
    rivals = [point for svg in svgs for point in curve(svg, "svgo")]
    if not rivals:
        return text
    changed = sum(point["psnr"] < 40 for point in rivals)
    return (f"{text} `svgo --multipass` reaches {mean('svgo', share):.0%}, and visibly changes "
            f"{changed} of the {len(rivals)} that it reads.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "corpora/public"],
                        help="OBJ models, SVGs and folders of them (corpora/public)")
    parser.add_argument("--svgopt", type=Path, default=ROOT / "build/svgopt")
    parser.add_argument("--write", action="store_true", help="put the figures into the docs")
    given = parser.parse_args()

    models = measure(given.svgopt, files_below(given.paths, ".obj"), "15KB,50KB,150KB,500KB",
                     "reference,gif,webp,avif")
    svgs = measure(given.svgopt, files_below(given.paths, ".svg"), "none", "svgo")
    if models:
        publish("size-headline", headline(models), given.write)
        publish("size-default", default_table(models), given.write)
        publish("size-1x", size_table(models, "psnr"), given.write)
        publish("size-2x", size_table(models, "psnr_2x"), given.write)
    if svgs:
        publish("size-svgs", svg_summary(svgs), given.write)
    if models and given.write:
        for score, name in (("psnr", "1x"), ("psnr_2x", "2x")):
            plot.draw(ROOT / f"docs/pictures/size-{name}.svg", {
                Path(model["name"]).stem: {
                    label: [(point["gzip"], point[score]) for point in curve(model, encoder)]
                    for encoder, label in {"svgopt": "svgopt, gzipped", **RASTERS}.items()}
                for model in models})


if __name__ == "__main__":
    main()
