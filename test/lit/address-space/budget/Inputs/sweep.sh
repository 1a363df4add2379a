#!/bin/sh
# Runs a command on standard input under every third work budget from 1 to 150.
# usage: sweep.sh OPT [ARGUMENT...]
input=$(cat)
for budget in $(seq 1 3 150); do
  printf '%s\n' "$input" | "$@" -S -passes="attune<no-out-args;no-inreg;work-budget=$budget>" || exit
done
