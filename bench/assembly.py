#!/usr/bin/env python3
"""Reads llc's AMDGPU or PTX assembly from standard input, and prints its figures as JSON."""

import json
import sys
from dataclasses import asdict

from benchlib.assembly import measure

if __name__ == "__main__":
    print(json.dumps(asdict(measure(sys.stdin.read())), indent=2, sort_keys=True))
