; A plain load from a uniform address is uniform, unless each lane may have its own memory there.

; RUN: %{uniformity}

; CHECK: result of @global is uniform
define i32 @global(ptr addrspace(1) inreg %p) {
  %v = load i32, ptr addrspace(1) %p
  ret i32 %v
}

; CHECK: result of @shared is uniform
define i32 @shared(ptr addrspace(3) inreg %p) {
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}

; CHECK: result of @by_lane is divergent: it depends on parameter 1
define i32 @by_lane(ptr addrspace(1) %p) {
  %v = load i32, ptr addrspace(1) %p
  ret i32 %v
}

; CHECK: result of @private is divergent: it depends on a read of memory that may be private
define i32 @private(ptr addrspace(5) inreg %p) {
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}

; CHECK: result of @generic is divergent: it depends on a read of memory that may be private
define i32 @generic(ptr inreg %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: result of @masked is divergent: it depends on a read of memory that may be private
define <2 x i32> @masked(ptr addrspace(5) inreg %p) {
  %v = call <2 x i32> @llvm.masked.load(ptr addrspace(5) %p, i32 4, <2 x i1> <i1 1, i1 0>, <2 x i32> zeroinitializer)
  ret <2 x i32> %v
}

; CHECK: result of @atomic is divergent: it depends on an atomic or volatile access
define i32 @atomic(ptr addrspace(1) inreg %p) {
  %v = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic
  ret i32 %v
}

; CHECK: result of @volatile is divergent: it depends on an atomic or volatile access
define i32 @volatile(ptr addrspace(1) inreg %p) {
  %v = load volatile i32, ptr addrspace(1) %p
  ret i32 %v
}
