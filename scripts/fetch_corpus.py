#!/usr/bin/env python3
"""Downloads the public models and SVGs that corpora/manifest.tsv lists, and checks each one.

A source of the form URL#NAME is a member of a zip file. A file that has changed at its source is
skipped with a message. The exit status is 1 if any could not be downloaded.
"""
import argparse
import csv
import hashlib
import io
import sys
import urllib.request
import zipfile
from http.client import HTTPException
from pathlib import Path

CORPORA = Path(__file__).resolve().parent.parent / "corpora"
TIMEOUT_SECONDS = 60


def checksum(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def download(source: str) -> bytes:
    url, _, member = source.partition("#")
    with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
        contents: bytes = response.read()
    return zipfile.ZipFile(io.BytesIO(contents)).read(member) if member else contents


def fetch(entry: dict[str, str], folder: Path) -> str:
    """Returns what became of the entry."""
    path = folder / entry["path"]
    if not path.resolve().is_relative_to(folder.resolve()):
        raise OSError("its path leaves the folder")
    if path.is_file() and checksum(path.read_bytes()) == entry["sha256"]:
        return "already here"
    contents = download(entry["source"])
    if checksum(contents) != entry["sha256"]:
        return "skipped, as it has changed at its source"
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.part")
    partial.write_bytes(contents)
    partial.replace(path)
    return "downloaded"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--manifest", type=Path, default=CORPORA / "manifest.tsv")
    parser.add_argument("--out", type=Path, default=CORPORA / "public")
    arguments = parser.parse_args()

    status = 0
    with arguments.manifest.open(encoding="utf-8-sig", newline="") as manifest:
        for entry in csv.DictReader(manifest, delimiter="\t"):
            try:
                outcome = fetch(entry, arguments.out)
            except (OSError, HTTPException, KeyError, zipfile.BadZipFile) as error:
                outcome, status = f"failed: {error}", 1
            print(f"{entry['path']}: {outcome}", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
