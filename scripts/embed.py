#!/usr/bin/env python3
"""Prints a C header that holds each named file as a string: page.css becomes page_css."""
import sys
from pathlib import Path

for path in map(Path, sys.argv[1:]):
    characters = "".join(f"'\\{byte:o}'," for byte in path.read_bytes())
    print(f"static const char {path.name.replace('.', '_')}[] = {{{characters}0}};")
