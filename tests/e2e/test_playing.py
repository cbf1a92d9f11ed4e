"""Animations really play, in an <img>, in Chromium, Firefox and WebKit.

Each screenshot is matched with the nearest reference frame, so a busy machine may drop frames
without failing the test. Spoilt files show that the test can fail.
"""
import re
import statistics
import time

import numpy
import pytest
from PIL import Image

import browsers
from program import CAR, SVGOPT, run

SIDE = 192
LOOP_SECONDS = 3
SCENE = ("--size", f"{SIDE}x{SIDE}", "--duration", LOOP_SECONDS)
CUBE = ("--size", f"{SIDE}x{SIDE}", "--cube", "R U F L D B R U")
SECTORS = 6  # of the loop; each must be seen, and seen again in a later loop
LEAST_DB = 25

SLIDER = f"""<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">
<style>@keyframes slide {{ from {{ transform: translate(0px, 0px) }}
  to {{ transform: translate(60px, 0px) }} }}
  .slider {{ animation: slide {LOOP_SECONDS}s linear infinite }}</style>
<g class="slider"><rect x="10.000" y="10.000" width="100.000" height="40.000" fill="#3366cc">
<animate attributeName="height" values="40;70;100;130;160" dur="{LOOP_SECONDS}s"
  repeatCount="indefinite"/></rect></g></svg>"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "original.svg").write_text(SLIDER)
    for words in ((*SCENE, "--quality", 32, CAR, "car.svg"),
                  ("frames", *SCENE, "--fps", 96, CAR, "car"),
                  (*CUBE, "--quality", 32, "cube.svg"),
                  ("frames", *CUBE, "cube"),
                  ("original.svg", "slider.svg"),
                  ("frames", "--size", f"{SIDE}x{SIDE}", "--fps", 48, "original.svg", "slider")):
        run(*words, cwd=folder, program=SVGOPT)

    assert 'calcMode="discrete"' in (folder / "cube.svg").read_text(), "it is here for its steps"

    car = (folder / "car.svg").read_text()
    slower = re.sub(r'\bdur="([\d.]+)', lambda match: f'dur="{float(match[1]) * 1.7}', car)
    (folder / "mistimed.svg").write_text(slower)
    first = (folder / "car/0000.png").read_bytes()
    (folder / "frozen.png").write_bytes(first)
    return folder


@pytest.fixture(scope="module", params=browsers.ENGINES)
def viewer(request, site, serve, tmp_path_factory):
    with browsers.viewer(request.param, site, serve(site), tmp_path_factory.mktemp("home")) as one:
        yield one


class Reference:
    def __init__(self, folder, page):
        frames = [Image.open(path) for path in sorted(folder.iterdir())]
        backdrop = Image.new("RGBA", frames[0].size, page)
        self.values = [3 * numpy.count_nonzero(frame.getchannel("A")) for frame in frames]
        self.pixels = numpy.array([
            numpy.ravel(Image.alpha_composite(backdrop, frame).convert("RGB")) for frame in frames])

    def match(self, shot):
        """Returns the sector of the nearest frame, and the fidelity to that frame."""
        shot = shot.ravel().astype(numpy.int32)
        rough = ((self.pixels[:, ::7] - shot[::7]) ** 2).sum(axis=1)
        index = int(rough.argmin())
        error = ((self.pixels[index] - shot) ** 2).sum() / self.values[index]
        return index * SECTORS // len(self.values), 10 * numpy.log10(255 ** 2 / max(error, 0.01))


def fault(viewer, file, frames, page, patience):
    """Watches until the animation has gone round twice. Returns what is wrong, or None."""
    reference = Reference(viewer.folder / frames, page)
    visits, scores, last, deadline = [0] * SECTORS, [], None, None
    for shot in viewer.watch(file, page, SIDE):
        deadline = deadline or time.monotonic() + patience
        sector, score = reference.match(shot)
        scores.append(score)
        visits[sector] += sector != last
        last = sector
        if min(visits) >= 2 or time.monotonic() > deadline:
            break
    lower_quartile = statistics.quantiles(scores)[0]
    if lower_quartile < LEAST_DB:
        return f"looks wrong: {lower_quartile:.1f} dB"
    return None if min(visits) >= 2 else f"does not loop: {visits}"


@pytest.mark.parametrize("name, page", [
    ("car", "white"), ("car", "black"), ("cube", "black"), ("slider", "white")])
def test_the_animation_loops_and_looks_right(viewer, name, page):
    assert fault(viewer, f"{name}.svg", name, page, patience=60) is None


@pytest.mark.parametrize("file, verdict", [
    ("mistimed.svg", "looks wrong"), ("frozen.png", "does not loop")])
def test_a_broken_animation_is_caught(viewer, file, verdict):
    assert fault(viewer, file, "car", "white", patience=2 * LOOP_SECONDS).startswith(verdict)
