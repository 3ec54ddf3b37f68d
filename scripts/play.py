"""./play: install if the sources have changed, then become `capetable serve`."""

import os
import re
import sys

from environment import Environment
from project import ROOT, sources


def main() -> None:
    environment = Environment(ROOT / ".play")
    environment.update(sources(), f"{ROOT}[postgres]" if wants_postgres(environment) else str(ROOT))
    # Isolated, so that nothing in the current folder or PYTHONPATH is taken for one of our modules.
    os.execl(environment.python, environment.python, "-I", "-m", "capetable", "serve", *sys.argv[1:])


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
