"""Puts measured figures into the docs, between <!-- NAME --> and <!-- /NAME -->."""
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = (ROOT / "README.md", ROOT / "docs/benchmarks.md")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---"] + ["---:"] * (len(header) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def publish(name: str, text: str, write: bool) -> None:
    print(f"{text}\n", flush=True)
    place = re.compile(f"<!-- {name} -->.*?<!-- /{name} -->", re.DOTALL)
    for page in PAGES if write else ():
        filled = place.sub(lambda _: f"<!-- {name} -->\n{text}\n<!-- /{name} -->", page.read_text())
        page.write_text(filled)


def files_below(paths: Iterable[Path], suffix: str) -> list[Path]:
    found = (sorted(path.rglob("*")) if path.is_dir() else [path] for path in paths)
    return [path for group in found for path in group if path.suffix.lower() == suffix]
