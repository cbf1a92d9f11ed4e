"""svgopt bench."""
import csv
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from browsers import CHROMIUM_FLAGS
from program import CAR, PYRAMID, ROOT, SMALL, SPINNER, SVGOPT, run, write

ODD_NAME = '=1+1,"<img src=x onerror=alert(1)><!--<script>é.obj'
QUICK = (*SMALL, "--budgets", "2KB,6KB", "--peers", "none", "--out", "out")


def results(folder="out"):
    return json.loads(Path(folder, "results.json").read_text())


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """A run with every peer. A script that copies its input stands in for SVGO."""
    folder = tmp_path_factory.mktemp("bench")
    write(folder / ODD_NAME, PYRAMID)
    write(folder / "corpus/bad.obj", "f 1 2 3")
    write(folder / "corpus/notes.txt", "no model")
    write(folder / "corpus/deep/spinner.svg", SPINNER)
    write(folder / "bin/svgo", '#!/bin/sh\ncp "$3" "$5"\n').chmod(0o755)
    run("bench", "--size", "64x64", "--duration", "0.5", "--budgets", "50,4KB", ODD_NAME, "corpus",
        "--out", "out", cwd=folder, status=1, program=SVGOPT,
        env={**os.environ, "PATH": f"{folder}/bin:{os.environ['PATH']}"})
    return folder / "out"


def test_every_encoder_is_measured_and_a_bad_input_is_recorded(report):
    model, bad, svg = results(report)["inputs"]
    assert "corpus/bad.obj:1" in bad["error"] and svg["name"] == "corpus/deep/spinner.svg"
    for entry, others in ((model, {"reference"}), (svg, set())):
        points = [point for point in entry["points"] if "error" not in point]
        assert [point["setting"] for point in entry["points"] if "error" in point] == ["50"]
        assert {point["encoder"] for point in points} == {
            "svgopt", "gif", "webp", "avif", "svgo", *others}
        for point in points:
            assert point["bytes"] == (report / point["file"]).stat().st_size
            assert point["psnr"] > 18 and point["psnr_2x"] > 15
    gif = next(point for point in model["points"] if point["encoder"] == "gif")
    assert gif["psnr"] > 45 > gif["psnr_2x"]  # all but exact, until it is enlarged


def test_names_stay_text_in_the_csv(report):
    with open(report / "results.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["input"] == "'" + ODD_NAME
    assert int(rows[0]["bytes"]) == results(report)["inputs"][0]["points"][0]["bytes"]


def test_the_page_plots_plays_and_sorts_by_itself(report, tmp_path):
    page = Path(shutil.copy(report / "report.html", tmp_path))
    options = webdriver.ChromeOptions()
    for flag in ("--headless", "--window-size=1200,900", *CHROMIUM_FLAGS):
        options.add_argument(flag)
    service = Service(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as browser:
        def find(selector):
            return browser.find_elements(By.CSS_SELECTOR, selector)

        browser.get(page.as_uri())
        assert find("section h2")[0].text == ODD_NAME
        assert len(find(".plot")) == 2 and len(find(".plot circle")) > 20 and find(".bar span")
        assert [image.get_property("naturalWidth") > 0 for image in find("img")] == [True] * 4
        for image in find("img")[:2]:
            assert len({image.screenshot_as_png for _ in range(6)}) > 1

        for descending in (False, True):
            find("th button")[3].click()
            cells = [cell.text for cell in find("td:nth-child(4)")]
            sizes = [int(cell.replace(",", "")) for cell in cells if cell]
            assert len(sizes) > 20 and sizes == sorted(sizes, reverse=descending)
        plot = find(".plot")[0].get_attribute("innerHTML")
        find("#display option")[1].click()
        assert find(".plot")[0].get_attribute("innerHTML") != plot
        assert browser.get_log("browser") == []


def test_a_missing_tool_is_named():
    done = run("bench", *SMALL, "--budgets", "2KB", write("a.obj", PYRAMID), "--out", "out",
               env={**os.environ, "PATH": "/nonexistent"})
    assert "leaving out webp, as img2webp is not installed" in done.stderr
    assert set(results()["missing"]) == {"gif", "webp", "avif", "svgo"}


def test_an_interrupted_run_resumes():
    words = ("bench", "--budgets", "20KB,40KB,60KB", "--peers", "none", CAR, "--out", "out")
    with subprocess.Popen([SVGOPT, *words], stderr=subprocess.PIPE, text=True) as process:
        assert "[1/1]" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    first, = Path("out").rglob("svgopt-default.svg")
    made = first.stat().st_mtime_ns
    run(*words, program=SVGOPT)
    assert first.stat().st_mtime_ns == made and len(results()["inputs"][0]["points"]) == 4


def test_a_changed_material_or_option_is_measured_again():
    write("a.obj", "mtllib a.mtl\nusemtl a\n" + PYRAMID)
    made = set()
    for colour, options in (("1 0 0", ()), ("0 0 1", ()), ("0 0 1", ("--fast",))):
        write("a.mtl", f"newmtl a\nKd {colour}\n")
        run("bench", *QUICK, *options, ".")
        entry, = results()["inputs"]  # its own output is no input
        made.add(Path("out", entry["points"][0]["file"]).stat().st_mtime_ns)
    assert len(made) == 3


@pytest.mark.parametrize("size, gain, status", [(1, 0, 0), (0.8, 0, 1), (1, 1, 1), (1.5, -1, 0)])
def test_a_regression_in_size_or_fidelity_fails(size, gain, status):
    run("bench", *QUICK, write("a.obj", PYRAMID))
    earlier = results()
    point = earlier["inputs"][0]["points"][0]
    point.update(bytes=int(point["bytes"] * size), psnr=point["psnr"] + gain)
    write("earlier.json", json.dumps(earlier))
    done = run("bench", *QUICK, "a.obj", "--baseline", "earlier.json", status=status)
    assert ("regression: a.obj, default" in done.stderr) == bool(status)


@pytest.mark.parametrize("baseline, message", [
    ('{"version": 2, "inputs": []}', "version 2"), ("[]", "not the results.json"),
    ('{"version": 1, "inputs": []}', "in common")])
def test_a_baseline_that_proves_nothing_fails(baseline, message):
    done = run("bench", *QUICK, write("a.obj", PYRAMID), "--baseline", write("old.json", baseline),
               status=1)
    assert message in done.stderr


def test_the_bundled_corpus_is_no_worse_than_its_baseline():
    run("check", SVGOPT, program=ROOT / "bench/baseline")
