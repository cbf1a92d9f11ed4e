#!/usr/bin/env python3
"""Prints "passed NAME" or "failed NAME" for each test in a JUnit report. A skipped test fails."""
import re
import sys
from xml.etree import ElementTree

CMOCKA_PASS = re.compile(r"^\[ +OK \] (\S+)", re.MULTILINE)

for case in ElementTree.parse(sys.argv[1]).iter("testcase"):
    name = case.get("name", "")
    if any(child.tag in ("failure", "error", "skipped") for child in case):
        print("failed", name)
    else:
        # Meson knows a cmocka program only as a whole.
        for test in CMOCKA_PASS.findall(case.findtext("system-out", "")) or [name]:
            print("passed", test)
