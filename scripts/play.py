"""./play: install if the sources have changed, then become `capetable serve`."""

import os
import re
import subprocess
import sys

import native
from environment import Environment
from project import ROOT, sources


def main() -> None:
    if "--dev" in sys.argv:
        sys.argv.remove("--dev")
        os.execl(sys.executable, sys.executable, ROOT / "scripts/dev.py", *sys.argv[1:])
    environment = Environment(ROOT / ".play")
    # Isolated, so that nothing in the current folder or PYTHONPATH is taken for one of our modules.
    capetable = [str(environment.python), "-I", "-m", "capetable"]
    # A change to the cards or the page then compiles nothing again, and one to the code leaves the page alone.
    os.environ.setdefault("CAPETABLE_BUILD_CACHE", str(environment.folder / "kept"))
    target = f"{ROOT}[postgres]" if wants_postgres(environment) else str(ROOT)
    if environment.update(sources(), target, compiled=not native.why_pure()):
        # It says whether the engines were compiled, and if not, why.
        subprocess.run([*capetable, "--version"], stdout=sys.stderr)
    os.execv(environment.python, [*capetable, "serve", *sys.argv[1:]])


def wants_postgres(environment: Environment) -> bool:
    words = [*sys.argv[1:], os.environ.get("CAPETABLE_DATABASE", "")]
    asked = any(re.match(r"(--database=)?postgres(ql)?(\+\w+)?://", word) for word in words)
    # Once there it stays, or every change of database would mean an install.
    return asked or any(environment.folder.glob("lib/*/site-packages/psycopg"))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
