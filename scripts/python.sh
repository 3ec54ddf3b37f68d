# Sourced by ./play and ./check. Sets $python to a Python 3.11 or newer that can make environments, or exits.
# It prefers one that constraints.txt is pinned for: for any other, pip may find no wheels and have to compile.

probe='
import sys
if sys.version_info < (3, 11):
    sys.exit(1)
from importlib.util import find_spec
pinned = sys.version_info < (3, 14) and sys.implementation.name == "cpython" and "t" not in sys.abiflags
if find_spec("venv") and find_spec("ensurepip"):
    print("pinned" if pinned else "other")
else:
    print("python%d.%d" % sys.version_info[:2])
'

other=
lacking=
for python in python3 python3.13 python3.12 python3.11 python3.14 python3.15 python; do
  found=$("$python" -I -c "$probe" 2>/dev/null) || continue
  case $found in
    pinned) return ;;
    other) other=${other:-$python} ;;
    *) lacking=${lacking:-$found} ;;
  esac
done

python=$other
[ -n "$python" ] && return

if [ -n "$lacking" ]; then
  echo "This machine's $lacking lacks its venv or ensurepip module, so it cannot make an environment." >&2
  echo "On Debian or Ubuntu: sudo apt-get install $lacking-venv" >&2
else
  echo "Capetable needs Python 3.11 or newer, and there is none on the PATH." >&2
  echo "Install it with your package manager, or from https://www.python.org/downloads/" >&2
fi
exit 1
