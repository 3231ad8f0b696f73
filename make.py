"""Builds and tests this repository in a virtual environment of its own, .venv. It needs only Python.

python make.py [OPTION...]        build the games in content/ into output/; options go to `deckforge build`
python make.py test [OPTION...]   run the tests; options go to pytest
python make.py bench [CASE...]    time deckforge against Typst
python make.py lint               run ruff, mypy, the import rules and Biome, which needs Node.js
"""

import os
import shutil
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LINTERS = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"]]
BIOME = "@biomejs/biome@2.3.11"


def run(program: str, *arguments: str) -> int:
    return subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT)


def lint_scripts() -> int:
    """biome.json says which."""
    if not (npx := shutil.which("npx")):
        sys.exit("Linting the studio's JavaScript needs Node.js, with npx on PATH.")
    return subprocess.call([npx, "--yes", BIOME, "ci", "--error-on-warnings"], cwd=ROOT)


def lint() -> int:
    """Runs every linter, and names last those that failed: the others' output would bury them."""
    failed = [" ".join(linter) for linter in LINTERS if run(*linter)]
    if lint_scripts():
        failed.append("biome")
    print(f"Lint FAILED: {', '.join(failed)}" if failed else "Lint passed.")
    return 1 if failed else 0


def install(extra: str = "") -> None:
    """Installs again only when pyproject.toml has changed, or the folder has moved."""
    stamp = ENVIRONMENT / f"installed-{extra or 'base'}"
    wanted = sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this takes a minute the first time.", flush=True)
    venv.create(ENVIRONMENT, with_pip=True)
    requirement = f".[{extra}]" if extra else "."
    if run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", requirement):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can check the version
        sys.exit("deckforge needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("dev")
        return run("python", "-m", "pytest", "--numprocesses=auto", "--dist=loadfile", *arguments[1:])
    if arguments[:1] == ["bench"]:
        install("dev")
        return run("python", "bench/run.py", *arguments[1:])
    if arguments == ["lint"]:
        install("dev")
        return lint()
    install()
    return run("python", "-m", "deckforge", "build", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
