# Sourced by ./play and ./check. Sets $python to a Python 3.11 or newer that can make environments, or exits.

probe='
import sys
if sys.version_info < (3, 11):
    sys.exit(1)
from importlib.util import find_spec
print("fit" if find_spec("venv") and find_spec("ensurepip") else "python%d.%d" % sys.version_info[:2])
'

lacking=
for python in python3 python3.13 python3.12 python3.11 python3.14 python3.15 python; do
  found=$("$python" -I -c "$probe" 2>/dev/null) || continue
  [ "$found" = fit ] && return
  lacking=${lacking:-$found}
done

if [ -n "$lacking" ]; then
  echo "This machine's $lacking lacks its venv or ensurepip module, so it cannot make an environment." >&2
  echo "On Debian or Ubuntu: sudo apt-get install $lacking-venv" >&2
else
  echo "Capetable needs Python 3.11 or newer, and there is none on the PATH." >&2
  echo "Install it with your package manager, or from https://www.python.org/downloads/" >&2
fi
exit 1
