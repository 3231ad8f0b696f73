"""The deckforge command, and the last guard against a traceback."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from .._build.result import UsageError
from .._model.diagnostic import quote, suggest
from .._model.processes import may_start_processes
from .._version import __version__
from . import commands
from .terminal import printable

# As a game comes to need them. A command that is not named here is listed last.
_ORDER = (
    "studio",
    "init",
    "preview",
    "check",
    "explain",
    "build",
    "calibrate",
    "diff",
    "release",
    "translate",
    "deal",
    "font",
    "schema",
)
# What other tools call them.
_OTHER_WORDS = {
    **dict.fromkeys(["new", "create", "start"], "init"),
    **dict.fromkeys(["serve", "watch", "view"], "preview"),
    **dict.fromkeys(["edit", "gui", "open"], "studio"),
    **dict.fromkeys(["validate", "lint", "test"], "check"),
    **dict.fromkeys(["make", "render", "print", "export"], "build"),
}


class _WrongUsage(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    """Imports a command only when it is run, so that no command pays for another's imports."""

    def list_commands(self, context: click.Context) -> list[str]:
        found = {path.stem for path in Path(commands.__file__).parent.glob("[a-z]*.py")}
        return [*(name for name in _ORDER if name in found), *sorted(found.difference(_ORDER))]

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(context):
            return None
        command: click.Command = getattr(import_module(f"{commands.__name__}.{name}"), name)
        # Left to itself, click cuts a long one short.
        command.short_help = command.get_short_help_str(limit=200)
        return command

    def resolve_command(
        self, context: click.Context, arguments: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, names = arguments[0], self.list_commands(context)
        if name not in names and not name.startswith("-") and not context.resilient_parsing:
            hint = suggest(_OTHER_WORDS.get(name.lower(), name), [*names, "--help", "--version"])
            context.fail(printable(f"there is no command {quote(name)}; {hint}"))
        return super().resolve_command(context, arguments)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except UsageError as error:
            raise _WrongUsage(printable(str(error))) from error
        except KeyboardInterrupt:
            click.echo("\nStopped. No file was left half written.", err=True)
            context.exit(130)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except OSError as error:
            raise click.ClickException(printable(f"{error.filename or 'a file'}: {error.strerror or error}")) from error
        except Exception as error:
            if os.environ.get("DECKFORGE_DEBUG"):
                raise
            message = f"a fault in deckforge itself, not in your files ({type(error).__name__}: {error})"
            raise click.ClickException(printable(f"{message}. Set DECKFORGE_DEBUG=1 for details to report.")) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="deckforge", message="%(prog)s %(version)s")
def main() -> None:
    """Check a card game's files, and turn them into print-ready card sheets and rulebooks.

    \b
    To start:
      deckforge init my-game
      deckforge build my-game
    """
    may_start_processes.set()
    click.get_current_context().call_on_close(may_start_processes.clear)
    # A terminal that cannot show a character should not end the run.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A build makes millions of small objects and few cycles; looking for them often costs a third of its time.
    gc.set_threshold(1_000_000, 10, 10)
    # Nor need it look for them on the way out.
    atexit.register(gc.freeze)
