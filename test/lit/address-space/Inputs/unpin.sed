# Takes out the pins and the guards of casts, for a test to show what LLVM would do without them.
s/call ptr @llvm.launder.invariant.group.p0(\(.*\))/bitcast \1 to ptr/
s/call ptr @llvm.ptr.annotation.p0.p0(\([^,]*\),.*)/bitcast \1 to ptr/
