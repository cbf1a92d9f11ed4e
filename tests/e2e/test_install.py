"""The Debian package, built from a clone, and all that it installs."""
import os
import re
import shutil
from pathlib import Path

import pytest

from program import CAR, ROOT, run


def shell(command, **options):
    return run("-ec", command, program="bash", **options).stdout


@pytest.fixture(scope="module")
def usr(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    run("clone", "--quiet", ROOT.as_uri(), folder / "clone", program="git")
    package = run(folder, program=folder / "clone/scripts/build-deb", timeout=3000).stdout.strip()
    shutil.rmtree(folder / "clone")
    assert "librsvg2-2" in run("--field", package, "Depends", program="dpkg-deb").stdout
    run("--extract", package, folder, program="dpkg-deb")
    return folder / "usr"


@pytest.fixture
def lib(usr):
    return next(usr.glob("lib/*/libsvgopt.so")).parent


def test_the_command_runs_outside_the_checkout(usr):
    run("--fast", "--budget", "30KB", CAR, "car.svg", program=usr / "bin/svgopt")
    assert 20000 < Path("car.svg").stat().st_size <= 30000


@pytest.mark.parametrize("listing", ["-D libsvgopt.so", "-g libsvgopt.a"])
def test_just_the_public_functions_are_exported(usr, lib, listing):
    declared = set(re.findall(r"\b(svgopt_\w+)\(", shell("cat *.h", cwd=usr / "include/svgopt")))
    exported = re.findall(r"^\w+ \w (\S+)$", shell(f"nm --defined-only {listing}", cwd=lib), re.M)
    assert set(exported) == declared


@pytest.mark.parametrize("static", [False, True])
def test_the_example_builds_with_pkg_config(usr, lib, static):
    query = f"PKG_CONFIG_PATH={lib}/pkgconfig pkg-config --define-variable=prefix={usr}"
    flags = shell(f"{query} --cflags --libs {'--static' * static} svgopt").split()
    if static:  # the other libraries stay shared
        flags = [flag.replace("-lsvgopt", "-l:libsvgopt.a") for flag in flags]
    run("-std=c23", "-Wall", "-Werror", ROOT / "docs/examples/embed.c", *flags, program="cc")
    done = run(program="./a.out", env={} if static else {"LD_LIBRARY_PATH": str(lib)})
    assert done.stdout.startswith(f"{Path('pyramid.svg').stat().st_size} bytes at ")


@pytest.mark.parametrize("compiler", ["cc -x c -std=c99", "c++ -x c++ -std=c++11"])
def test_each_header_compiles_alone(usr, compiler):
    for header in (usr / "include/svgopt").iterdir():
        shell(f"echo '#include <svgopt/{header.name}>' | "
              f"{compiler} -Wall -Wextra -pedantic -Werror -fsyntax-only -I{usr}/include -")


def test_the_man_page_has_every_option(usr):
    done = run("--warnings", "-l", usr / "share/man/man1/svgopt.1.gz", program="man",
               env={**os.environ, "LC_ALL": "C", "MANWIDTH": "200"})
    options = set(re.findall(r"^  (--[\w-]+)", shell(f"{usr}/bin/svgopt --help-all"), re.M))
    assert not done.stderr and len(options) > 20 and options <= set(done.stdout.split())


def test_the_shells_complete(usr):
    bash = f"source {usr}/share/bash-completion/completions/svgopt; _svgopt svgopt"
    assert shell(f"{bash} --budget- svgopt; echo $COMPREPLY") == "--budget-of\n"
    assert shell(f"{bash} g --budget-of; echo $COMPREPLY") == "gzip\n"
    fish = f"source {usr}/share/fish/vendor_completions.d/svgopt.fish; complete -C"
    assert run("-c", f"{fish} 'svgopt --budget-of g'", program="fish").stdout.startswith("gzip")
    zsh = f"_arguments() {{ print -l -- $@ }}; source {usr}/share/zsh/vendor-completions/_svgopt"
    assert ":value:(raw gzip zstd)" in run("-c", zsh, program="zsh").stdout
