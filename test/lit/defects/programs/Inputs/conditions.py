"""Exits with 0 if the AMDGPU assembly on standard input reads an overwritten condition."""

import re
import sys

ADDRESS = re.compile(r"s_(add_i32|add_co_i32|lshr_b32) s\d+, s3[23],")
CONDITION = re.compile(r"s_(cmp|bitcmp|and|or|xor|(add|sub)(_co)?_u32)")
READER = re.compile(r"s_(cselect|addc_u32|add_co_ci_u32) ?\S* s\d+, (?!s3[23],)|s_cselect")


def reads_overwritten_condition(assembly):
    overwritten = False
    for line in map(str.strip, assembly.splitlines()):
        if ADDRESS.match(line):
            overwritten = True
        elif CONDITION.match(line):
            overwritten = False
        elif overwritten and READER.match(line):
            return True
    return False


if __name__ == "__main__":
    sys.exit(not reads_overwritten_condition(sys.stdin.read()))
