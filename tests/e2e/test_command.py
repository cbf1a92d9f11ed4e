"""Options, outputs and exit statuses."""
import gzip
import json
import os
import pty
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from program import CAR, PYRAMID, SMALL, SPINNER, SVGOPT, figures, run, write


@pytest.fixture
def pyramid():
    return write("pyramid.obj", PYRAMID)


def test_the_summary_tells_the_truth_about_the_file():
    summary = figures("--budget", "40KB", CAR, "car.svg", program=SVGOPT)
    svg = Path("car.svg").read_bytes()
    assert summary["bytes"] == len(svg) <= 40000
    assert summary["gzip"] == pytest.approx(len(gzip.compress(svg)), rel=0.02)
    assert 0 < summary["zstd"] < len(svg) and summary["seconds"] > 0
    assert summary["psnr"] >= summary["worst"] > 20
    measured = figures("compare", CAR, "car.svg", program=SVGOPT)
    assert measured["psnr"] == pytest.approx(summary["psnr"], abs=1)
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height")) == ("512", "512") and root.get("viewBox")
    assert b"<script" not in svg


@pytest.mark.parametrize("kind, budget, ceiling", [
    ("raw", "16KiB", 16384), ("gzip", "6kb", 6000), ("zstd", "0.006MB", 6000)])
def test_the_budget_is_a_ceiling_on_the_chosen_size(kind, budget, ceiling):
    summary = figures(f"--budget={budget}", "--budget-of", kind, CAR, "car.svg", program=SVGOPT)
    assert ceiling * 0.7 < summary["bytes" if kind == "raw" else kind] <= ceiling


def test_a_higher_quality_is_reached_with_more_bytes():
    low, high = (figures("--quality", db, CAR, "car.svg", program=SVGOPT) for db in (26, 32))
    assert low["psnr"] >= 26 and high["psnr"] >= 32 and low["bytes"] < high["bytes"]


def test_threads_and_simd_do_not_change_the_output():
    outputs = {run("--budget", "20KB", *SMALL, *options, CAR, "-", program=SVGOPT).stdout
               for options in (["--threads", "1"], ["--threads", "5"], ["--no-simd"])}
    assert len(outputs) == 1


@pytest.mark.parametrize("target", [("--budget", "100"), ("--quality", "98")])
def test_a_target_out_of_reach_exits_3_and_keeps_the_old_file(target):
    write("car.svg", "old")
    assert re.search(r"\d", run(*target, *SMALL, CAR, "car.svg", status=3, program=SVGOPT).stderr)
    assert Path("car.svg").read_text() == "old"


@pytest.mark.parametrize("words, message", [
    ("--bugdet 1KB in.obj out.svg", "did you mean --budget?"),
    ("-budget 1KB in.obj out.svg", "did you mean --budget?"),
    ("--zzzzzz in.obj out.svg", "unknown option --zzzzzz\n"),
    ("compre in.obj out.svg", "did you mean compare?"),
    ("--budget lots in.obj out.svg", 'such as 500KB, 1.5MB or 64KiB, not "lots"'),
    ("--budget 0 in.obj out.svg", "--budget takes"),
    ("--budget -5KB in.obj out.svg", "--budget takes"),
    ("--budget 1,5MB in.obj out.svg", "--budget takes"),
    ("--quality nan in.obj out.svg", "--quality takes"),
    ("--budget-of brotli in.obj out.svg", "raw|gzip|zstd"),
    ("--size 0x10 in.obj out.svg", "--size takes"),
    ("--fast=yes in.obj out.svg", "takes no value"),
    ("in.obj out.svg --fps", "--fps takes N"),
    ("--explain in.obj out.svg", "does not apply"),
    ("--json in.obj -", "standard output"),
    ("in.obj", "expected an input and an output"),
    ("in.obj out.gif", "always an SVG"),
    ("in.obj in.obj", "would be overwritten"),
    ("a/in.obj b/in.obj --out folder", "would both be written to folder/in.svg"),
    ("bench in.obj", "--out DIR"),
])
def test_bad_usage_exits_2_with_the_cause(words, message):
    write("in.obj", PYRAMID)
    done = run(*words.split(), status=2)
    assert message in done.stderr and not done.stdout
    assert os.listdir() == ["in.obj"] and Path("in.obj").read_text() == PYRAMID


def test_bad_input_exits_1_with_the_file_and_line():
    write("out.svg", "old")
    assert "bad.obj:2" in run(write("bad.obj", "v 0 0 0\nf 1 2 9\n"), "out.svg", status=1).stderr
    assert "gone.obj: No such file" in run("gone.obj", "out.svg", status=1).stderr
    assert Path("out.svg").read_text() == "old"


def test_help_fits_a_screen_and_starts_with_examples():
    lines = run("--help").stdout.splitlines()
    assert lines[0] == "Examples:" and len(lines) <= 24 and max(map(len, lines)) <= 80
    assert "--budget-of" in run("--help-all").stdout
    assert "--baseline" in run("bench", "--help").stdout
    assert re.fullmatch(r"svgopt \d+\.\d+\.\d+\n", run("--version").stdout)


def test_progress_shows_on_a_terminal_and_stays_out_of_pipes(pyramid):
    piped = run(*SMALL, pyramid, "out.svg")
    assert not piped.stdout
    assert re.fullmatch(r"out\.svg: .*B \(gzip .*, zstd .*dB \(worst .* s\n", piped.stderr)
    assert run("--quiet", *SMALL, pyramid, "out.svg").stderr == ""

    screen, terminal = pty.openpty()
    subprocess.run([SVGOPT, *SMALL, pyramid, "out.svg"], stderr=terminal, check=True,
                   env={**os.environ, "TERM": "xterm"})
    os.close(terminal)
    assert b"\r\x1b[K[" in os.read(screen, 65536)
    os.close(screen)


def test_many_inputs_go_into_a_folder_and_a_bad_one_does_not_stop_them(pyramid):
    inputs = write("bad.obj", "f 1 2 3"), pyramid, write("ünï cödé.svg", SPINNER)
    done = run("--json", *SMALL, *inputs, "--out", "new/folder", status=1)
    assert sorted(os.listdir("new/folder")) == ["pyramid.svg", "ünï cödé.svg"]
    assert [json.loads(line)["file"] for line in done.stdout.splitlines()] == [
        "new/folder/pyramid.svg", "new/folder/ünï cödé.svg"]


def test_an_svg_shrinks_alike_through_pipes_in_place_and_packed():
    small = run("-", "-", input=SPINNER).stdout
    assert len(small) < len(SPINNER) * 0.8 and "Déjà vu" in small
    path = write("in.svg", SPINNER)
    path.chmod(0o640)
    run(path, path)
    assert path.read_text() == small and path.stat().st_mode & 0o777 == 0o640
    run(write("in.svgz", gzip.compress(SPINNER.encode())), "out.svgz")
    assert gzip.decompress(Path("out.svgz").read_bytes()).decode() == small
    assert figures("compare", "in.svgz", "out.svgz")["worst"] >= 40


def test_frames_are_numbered_rgba_pictures_that_match_the_reference(pyramid):
    scene = ("--size", "60x40", "--duration", "0.5", pyramid)
    assert figures("frames", *scene, "a/b")["frames"] == 12
    assert sorted(os.listdir("a/b")) == [f"{frame:04}.png" for frame in range(12)]
    with Image.open("a/b/0000.png") as frame:
        assert (frame.mode, frame.size) == ("RGBA", (60, 40))
        assert frame.getpixel((0, 0))[3] == 0 and frame.getpixel((30, 20))[3] == 255
    assert figures("compare", *scene, "a/b")["psnr"] > 55
    assert figures("compare", "--scale", "2", *scene, "a/b")["psnr"] < 40


def test_compare_explains_and_draws(pyramid):
    run(*SMALL, pyramid, "out.svg")
    report = figures("compare", "--explain", "--picture", "why.png", *SMALL, pyramid, "out.svg")
    parts = report["explanation"]["bytes"]
    assert report["bytes"] == sum(
        parts[part] for part in ("motion", "stills", "timing", "paint", "markup"))
    assert sum(report["explanation"]["error"].values()) == pytest.approx(1, abs=0.01)
    with Image.open("why.png") as picture:
        assert picture.size == (3 * 96, 2 * 96)
    assert figures("compare", *SMALL, CAR, "out.svg")["psnr"] < 15


def test_a_cube_is_named_alike_to_every_command():
    made = figures("cube", "--size", "128x128", "R U’", "cube.svg")
    same = figures("compare", "--size", "128x128", "--cube", "R U'", "cube.svg")
    other = figures("compare", "--size", "128x128", "--cube", "L D", "cube.svg")
    assert made["psnr"] == pytest.approx(same["psnr"], abs=1) and other["psnr"] < 20
    assert "Q" in run("cube", "R Q", "cube.svg", status=1).stderr
