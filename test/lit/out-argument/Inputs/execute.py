"""Runs each test below a folder that defines `main`, before and after `attune`.

usage: execute.py FOLDER OPT_COMMAND...

Attune gets the parameters that the test sets in %{options}.
"""

import re
import subprocess
import sys
from pathlib import Path

folder, *opt = sys.argv[1:]


def fault_of(source):
    if subprocess.run(["lli"], input=source, text=True).returncode:
        return "`main` fails before `attune`"
    options = re.search(r"REDEFINE: %\{options\} = (.*)", source)
    output = subprocess.run([*opt, "-S", f"-passes=attune<{options[1] if options else ''}>"],
                            input=source, stdout=subprocess.PIPE, text=True)
    if output.returncode:
        return "`opt` fails"
    if subprocess.run(["lli"], input=output.stdout, text=True).returncode:
        return "`main` fails after `attune`"
    return None


tests = [test for test in sorted(Path(folder).rglob("*.ll")) if "@main(" in test.read_text()]
if not tests:
    sys.exit(f"no test below {folder} defines `main`")
faults = [f"{test}: {fault}" for test in tests if (fault := fault_of(test.read_text()))]
sys.exit("\n".join(faults) or None)
