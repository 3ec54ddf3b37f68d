"""./play: install if the sources have changed, then become `capetable serve`."""

import os
import sys

from environment import Environment
from project import ROOT, sources


def main() -> None:
    environment = Environment(ROOT / ".play")
    environment.update(sources(), str(ROOT))
    # Isolated, so that nothing in the current folder or PYTHONPATH is taken for one of our modules.
    os.execl(environment.python, environment.python, "-I", "-m", "capetable", "serve", *sys.argv[1:])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
