"""Writes a copy of a library source with one of the faults in faults.toml.

usage: plant.py NAME OUTPUT
"""

import re
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent

name, output = sys.argv[1:]
fault = tomllib.loads((HERE / "faults.toml").read_text())[name]
source = (HERE.parents[2] / fault["file"]).read_text()
# Blanks do not count, so that the source may be reformatted.
pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", fault["right"])))
faulty, matches = re.subn(pattern, lambda _: fault["wrong"], source)
if matches != 1:
    sys.exit(
        f"error: the fault '{name}' matches {fault['file']} {matches} times, not once. "
        f"Bring it up to date in {HERE / 'faults.toml'}"
    )
Path(output).write_text(faulty)
