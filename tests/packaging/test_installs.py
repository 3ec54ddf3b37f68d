"""Each way to install gives the whole program."""

import re
import sys
import tarfile
import zipfile

import pytest


@pytest.mark.xdist_group("wheel")
def test_a_wheel_works_outside_the_checkout(run, wheel, install, assert_whole, can_compile):
    programs = install(wheel)
    assert_whole(programs)
    assert run(programs / "capetable", "--version").endswith(", compiled\n") == can_compile
    assert wheel.name.endswith("-py3-none-any.whl") != can_compile


@pytest.mark.xdist_group("wheel")
def test_a_wheel_holds_the_sources_and_the_page_and_nothing_stale(littered, wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    source = littered / "src"
    sources = {file.relative_to(source).as_posix() for file in (source / "capetable").rglob("*") if file.is_file()}
    built = re.compile(r"\.dist-info/|^capetable/server/page/|\.so$|/why-pure\.txt$")
    assert {name for name in names if not built.search(name)} == {name for name in sources if "stale" not in name}
    assert not [name for name in names if "/stale." in name]
    assert {name.rpartition("/")[2] for name in names if "/licenses/" in name} == {"LICENSE", "CREDITS.md"}


def test_an_sdist_holds_all_that_a_wheel_is_built_from(run, littered, tmp_path):
    """The backend builds from a copy of `project.sources()` alone."""
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path, cwd=littered)
    with tarfile.open(*tmp_path.glob("*.tar.gz")) as archive:
        held = {file.name.partition("/")[2]: archive.extractfile(file).read() for file in archive if file.isfile()}
    ask = "import project; print(*(file.relative_to(project.ROOT) for file in project.sources()), sep='\\n')"
    needed = run(sys.executable, "-c", ask, cwd=littered / "scripts").splitlines()
    assert {"scripts/backend.py", "web/package-lock.json", "src/capetable/__init__.py"} < set(needed)
    # A wheel has no use for the part of ./play and ./check that looks for Python.
    needed.remove("scripts/python.sh")
    assert [name for name in needed if held.get(name) != (littered / name).read_bytes()] == []
    assert not [name for name in held if "stale" in name]


@pytest.mark.xdist_group("wheel")
def test_pip_installs_from_git_on_a_machine_without_node_or_a_compiler(run, installed_from_git, assert_whole):
    assert_whole(installed_from_git)
    version = run(installed_from_git / "capetable", "--version")
    assert version.endswith("pure Python, with slower bots: no C compiler was found\n")
