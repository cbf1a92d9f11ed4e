"""scripts/fetch_corpus.py, against a local server."""
import csv
import hashlib
import re
import zipfile
from pathlib import Path

from program import ROOT, run, write


def fetch(url, entries, status):
    write("manifest.tsv", "path\tsource\tsha256\n" + "".join(
        f"{path}\t{url}/{source}\t{hashlib.sha256(contents).hexdigest()}\n"
        for path, source, contents in entries))
    return run("--manifest", "manifest.tsv", "--out", "out", status=status,
               program=ROOT / "scripts/fetch_corpus.py").stderr


def test_files_are_checked_and_fetched_once(serve, tmp_path):
    write("site/a b.obj", b"plain")
    write("site/changed.obj", b"new")
    with zipfile.ZipFile("site/pack.zip", "w") as pack:
        pack.writestr("in/b.obj", b"packed")
    url = serve(tmp_path / "site")
    entries = [("c.obj", "changed.obj", b"old"), ("x/a.obj", "a%20b.obj", b"plain"),
               ("b.obj", "pack.zip#in/b.obj", b"packed")]
    assert "c.obj: skipped, as it has changed" in fetch(url, entries, 0)
    assert {str(path): path.read_bytes() for path in Path("out").rglob("*.*")} == {
        "out/x/a.obj": b"plain", "out/b.obj": b"packed"}
    assert fetch(url, entries, 0).count("already here") == 2


def test_a_failure_is_named_and_the_rest_go_on(serve, tmp_path):
    write("site/a.obj", b"a")
    entries = [("gone.obj", "gone.obj", b""), ("../a.obj", "a.obj", b"a"), ("a.obj", "a.obj", b"a")]
    messages = fetch(serve(tmp_path / "site"), entries, 1)
    assert "gone.obj: failed: HTTP Error 404" in messages and "leaves the folder" in messages
    assert Path("out/a.obj").exists() and not Path("a.obj").exists()


def test_every_entry_of_the_manifest_is_credited():
    with open(ROOT / "corpora/manifest.tsv", encoding="utf-8") as manifest:
        entries = list(csv.DictReader(manifest, delimiter="\t"))
    assert len({entry["path"] for entry in entries}) == len(entries) > 0
    for entry in entries:
        assert entry["licence"] and entry["credit"] and entry["source"].startswith("https://")
        assert re.fullmatch("[0-9a-f]{64}", entry["sha256"])
