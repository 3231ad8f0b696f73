"""A project as a git revision has it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .._build.paths import game_folders
from .._build.result import UsageError
from .._model.diagnostic import quote
from .._model.source import display_path
from .._project.folders import project_of
from .._start.starter import holds_games


@contextmanager
def as_it_was(path: Path, revision: str) -> Iterator[Path | None]:
    """The same path in a copy of the repository at that revision, or None if it held no game then."""
    projects = set(map(project_of, game_folders([path])))
    folder = path.resolve() if path.is_dir() else path.resolve().parent
    hint = "to compare two folders, name them both and leave --since out"
    top = _git(
        folder, "rev-parse", "--show-toplevel", failure=f"{display_path(path)} is not in a git repository; {hint}"
    )
    root = Path(os.fsdecode(top.removesuffix(b"\n"))).resolve()
    unknown = f"git has no revision {quote(revision)} here; in a shallow clone, fetch it first"
    tree = (
        _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}", failure=unknown)
        .decode()
        .strip()
    )
    within = [str(project) if project.is_relative_to(root) else str(root) for project in {*projects, folder}]
    with TemporaryDirectory(prefix="deckforge-") as scratch:
        # A game is named after its folder, which may be the repository's.
        copy, index = Path(scratch, "then", root.name), Path(scratch, "index")
        copy.mkdir(parents=True)
        # With an index of its own, git leaves the user's alone. `git archive` would drop files marked export-ignore.
        _git(root, "-c", "core.sparseCheckout=false", "read-tree", tree, index=index)
        names = _git(root, "--literal-pathspecs", "ls-files", "-z", "--", *within, index=index)
        _git(root, "checkout-index", "-z", "--stdin", f"--prefix={copy.as_posix()}/", index=index, given=names)
        then = copy / folder.relative_to(root)
        yield then if holds_games(then) else None


def _git(folder: Path, *arguments: str, index: Path | None = None, given: bytes = b"", failure: str = "") -> bytes:
    environment = {**os.environ, "GIT_INDEX_FILE": str(index)} if index else None
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=environment, input=given, capture_output=True)
    except FileNotFoundError as error:
        raise UsageError("--since needs git, which is not installed; or name two folders to compare") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise UsageError(f"{failure} (git: {said})" if failure else f"git failed: {said}")
    return done.stdout
