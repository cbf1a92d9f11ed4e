#!/usr/bin/env python3
"""Times svgopt beside img2webp and SVGO, and on inputs of growing size. Use an idle machine."""
import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

import synthetic
from pages import ROOT, files_below, publish, table

BUDGET = ("--budget", "200KB")
T_PERMUTATION = "R U R' U' R' F R2 U' R' U' R U R' F' "
SLOW_SECONDS = 2  # a run that takes longer is not repeated


@dataclass
class Timing:
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str

    def figure(self, name: str) -> Any:
        return json.loads(self.output)[name]


def time_once(words: list[str]) -> Timing:
    start = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise ChildProcessError(f"failed: {' '.join(words[:8])}")
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
                  usage.ru_maxrss * 1024 / 1e6, output)


@dataclass
class Bench:
    program: Path
    work: Path
    runs: int
    write: bool

    def best(self, *words: object) -> Timing:
        timings = [time_once(list(map(str, words)))]
        while len(timings) < self.runs and timings[0].seconds < SLOW_SECONDS:
            timings.append(time_once(list(map(str, words))))
        return min(timings, key=lambda timing: timing.seconds)

    def svgopt(self, *words: object) -> Timing:
        return self.best(self.program, "--json", *words)

    def encode(self, *words: object) -> Timing:
        return self.svgopt(*words, self.work / "out.svg")

    def webp_seconds(self, model: Path) -> float:
        with tempfile.TemporaryDirectory() as folder:
            time_once([str(self.program), "frames", "--background", "white", str(model), folder])
            return self.best("img2webp", "-d", 42, "-lossy", "-q", 75, "-m", 4,
                             *sorted(Path(folder).iterdir()), "-o", self.work / "out.webp").seconds

    def models(self, paths: list[Path]) -> None:
        rows, ratios, fast_ratios = [], [], []
        for model in files_below(paths, ".obj"):
            webp = self.webp_seconds(model)
            full, fast = self.encode(*BUDGET, model), self.encode(*BUDGET, "--fast", model)
            ratios.append(full.seconds / webp)
            fast_ratios.append(fast.seconds / webp)
            rows.append([model.stem, f"{webp:.2f} s", f"{full.seconds:.2f} s", f"{ratios[-1]:.2f}",
                         f"{full.processor_seconds:.2f} s", f"{full.megabytes:.0f} MB",
                         f"{fast.seconds:.2f} s", f"{fast_ratios[-1]:.2f}",
                         f"{fast.figure('psnr') - full.figure('psnr'):+.1f} dB"])
        if not rows:
            return
        publish("speed-models", table(["Model", "img2webp", "svgopt", "Ratio", "Processor time",
                                       "Peak memory", "`--fast`", "Ratio", "Fidelity"], rows),
                self.write)
        publish("speed-headline",
                f"On the median model, the whole `--budget 200KB` job takes {median(ratios):.1f} "
                f"times as long as `img2webp` needs just to compress the same frames, and "
                f"{median(fast_ratios):.1f} times with `--fast`.", self.write)

    def svgs(self, paths: list[Path]) -> None:
        if not shutil.which("svgo"):
            print("svgo is not installed, so SVGs are not timed", file=sys.stderr)
            return
        checked, unchecked = [], []
        for svg in files_below(paths, ".svg"):
            try:
                svgo = time_once(["svgo", "--multipass", str(svg), "-o", f"{self.work}/svgo.svg"])
            except ChildProcessError as error:
                print(error, file=sys.stderr)
                continue
            checked.append(svgo.seconds / self.encode(svg).seconds)
            unchecked.append(svgo.seconds / self.encode("--no-check", svg).seconds)
        if checked:
            publish("speed-svgs",
                    f"On {len(checked)} SVGs, svgopt runs at {geometric_mean(checked):.1f} times "
                    f"the speed of `svgo --multipass`, and at {geometric_mean(unchecked):.1f} "
                    f"times with `--no-check` (geometric means).", self.write)

    def scaling(self) -> None:
        work, out = self.work, self.work / "out.svg"
        gourds = {count: synthetic.gourd(work, count) for count in (100, 10**4, 10**5, 10**6)}
        usual = gourds[10**4]
        jobs: dict[str, tuple[object, ...]] = {}
        for count, model in gourds.items():
            jobs[f"Model, {count:,} triangles"] = (*BUDGET, model, out)
        for frames in (12, 96, 960):
            loop = ("--duration", frames / 24)
            jobs[f"Model, {frames} frames"] = (*BUDGET, *loop, usual, work / f"{frames}.svg")
        for frames in (12, 96, 960):
            loop = ("--duration", frames / 24)
            jobs[f"`compare`, {frames} frames"] = (
                "compare", "--frames", frames, *loop, usual, work / f"{frames}.svg")
        for frames in (12, 96, 960):
            jobs[f"`frames`, {frames} frames"] = ("frames", "--duration", frames / 24, usual, work)
        for cells in (100, 10**5, 10**6):
            jobs[f"Terrain, {cells:,} cells"] = (*BUDGET, synthetic.hills(work, cells), out)
        for moves in ("R", T_PERMUTATION, T_PERMUTATION * 10):
            jobs[f"Cube, {len(moves.split())}-move algorithm"] = ("cube", moves, out)
        for dots in (2, 200, 2000):
            jobs[f"SVG, {dots:,} animations"] = (synthetic.swarm(work, dots), out)

        start_up = self.best(self.program, "--version")
        rows = [["`--version`", f"{start_up.seconds:.3f} s", "", "", ""]]
        for name, words in jobs.items():
            try:
                timing = self.svgopt(*words)
                rows.append([name, f"{timing.seconds:.2f} s", f"{timing.figure('seconds'):.2f} s",
                             f"{timing.processor_seconds:.2f} s", f"{timing.megabytes:.0f} MB"])
            except ChildProcessError:
                rows.append([name, "fails", "", "", ""])
            print(*rows[-1], sep="\t", file=sys.stderr)
        header = ["Job", "Command", "In the library", "Processor time", "Peak memory"]
        publish("speed-scaling", table(header, rows), self.write)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "corpora/models"],
                        help="OBJ models, SVGs and folders of them (the bundled models)")
    parser.add_argument("--svgopt", type=Path, default=ROOT / "build/svgopt")
    parser.add_argument("--only", choices=("models", "svgs", "scaling"))
    parser.add_argument("--runs", type=int, default=2, help="the fastest counts")
    parser.add_argument("--write", action="store_true", help="put the figures into the docs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(arguments.svgopt.resolve(), Path(work), arguments.runs, arguments.write)
        if arguments.only in (None, "models"):
            bench.models(arguments.paths)
        if arguments.only in (None, "svgs"):
            bench.svgs(arguments.paths)
        if arguments.only in (None, "scaling"):
            bench.scaling()


if __name__ == "__main__":
    main()
