"""Scenes with more in them than a browser plays smoothly."""
from pathlib import Path
from xml.etree import ElementTree

import pytest

from program import CAR, SVGOPT, figures, run


@pytest.mark.parametrize("motion", ["orbit", "swing"])
def test_a_terrain_with_a_grid_keeps_its_tiles(motion):
    summary = figures("--noise", 5, "--grid-lines", "--motion", motion, "out.svg", program=SVGOPT)
    assert summary["psnr"] > 24 and summary["worst"] > 22


def test_few_colour_animations_run_at_once():
    run("--noise", 5, "--smooth", "--motion", "spin", "--budget", "1MB", "out.svg", program=SVGOPT)
    animations = ElementTree.parse("out.svg").findall(".//*[@attributeName='fill']")
    running = sum(float(animation.get("dur")) for animation in animations) / 4
    assert 30 < running < 130


@pytest.mark.parametrize("scene, budget, least_psnr", [
    (("--noise", 2, "--motion", "spin"), "300KB", 25),
    (("--noise", 5, "--grid", 12, "--stroke", "black"), "2MB", 30),
], ids=["colours", "outlines"])
def test_keeping_a_scene_playable_does_not_flatten_it(scene, budget, least_psnr):
    assert figures(*scene, "--budget", budget, "out.svg", program=SVGOPT)["psnr"] > least_psnr


@pytest.mark.parametrize("budget", [(), ("--budget", "2MB")], ids=["default", "ample"])
def test_a_long_algorithm_keeps_its_stickers(budget):
    summary = figures("cube", "(R U2 F' L D B')25", *budget, "out.svg", program=SVGOPT)
    assert summary["psnr"] >= 34 and summary["worst"] > 31


@pytest.mark.parametrize("budget", [(), ("--budget", "30KB")])
def test_a_scene_too_heavy_to_play_is_refused(budget):
    done = run("--noise", 5, "--stroke", "white", "--stroke-edges", "all", "--fast", *budget,
               "out.svg", status=3, program=SVGOPT)
    assert "more moving detail than browsers play" in done.stderr
    assert not Path("out.svg").exists()


def test_a_motionless_scene_is_a_plain_picture_that_holds_at_every_time():
    summary = figures("--motion", "still", CAR, "out.svg", program=SVGOPT)
    assert b"<animate" not in Path("out.svg").read_bytes()
    measured = figures("compare", "--motion", "still", CAR, "out.svg", program=SVGOPT)
    assert measured["worst"] == pytest.approx(summary["psnr"], abs=0.1) and summary["psnr"] >= 34
