# Takes out the pins, for a test to show what LLVM would do without them.
s/call ptr @llvm.launder.invariant.group.p0(\(.*\))/bitcast \1 to ptr/
