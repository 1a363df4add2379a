"""Reads a run of attune-bench at two sizes, and prints what grows faster than its module."""

import json
import sys

# The updates in a cycle vary a little with its shape.
SLACK = 1.1

results = json.load(open(sys.argv[1]))["results"]
for small, large in zip(results[::2], results[1::2], strict=True):
    name = large["module"]
    problems = [
        f"{figure} grow from {small['solver'][figure]} to {large['solver'][figure]}"
        for figure in ("attributes", "updates")
        if large["solver"][figure] > small["solver"][figure] * large["size"] / small["size"] * SLACK
    ]
    if large["solver"]["out_of_budget"]:
        problems.append("out of budget")
    resolved = large["generic_before"] - large["generic_after"]
    print(f"{name}: {', '.join(problems) or 'linear'}, {resolved} of {large['generic_before']}")
