; Some operations make a uniform value of a divergent one, and some the reverse.

; RUN: %{uniformity}

; CHECK: result of @first_lane is uniform
define i32 @first_lane(i32 %d) {
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %d)
  ret i32 %r
}

; CHECK: result of @ballot is uniform
define i64 @ballot(i1 %d) {
  %r = call i64 @llvm.amdgcn.ballot.i64(i1 %d)
  ret i64 %r
}

; CHECK: result of @arithmetic is uniform
define float @arithmetic(float inreg %u) {
  %root = call float @llvm.sqrt(float %u)
  %r = call float @llvm.amdgcn.rcp(float %root)
  ret float %r
}

; CHECK: result of @lanes_below is divergent: it depends on `llvm.amdgcn.mbcnt.lo`
define i32 @lanes_below() {
  %r = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  ret i32 %r
}

; CHECK: result of @own_bit is divergent: it depends on `llvm.amdgcn.inverse.ballot.i64`
define i1 @own_bit(i64 inreg %u) {
  %r = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %u)
  ret i1 %r
}

; CHECK: result of @wave_number is uniform
define i32 @wave_number() "amdgpu-flat-work-group-size"="256,256" !reqd_work_group_size !0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %r = and i32 %id, -64
  ret i32 %r
}

; CHECK: result of @divergent_mask is divergent
define i32 @divergent_mask(i32 %d) "amdgpu-flat-work-group-size"="256,256" !reqd_work_group_size !0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %d, 6
  %r = and i32 %id, %mask
  ret i32 %r
}

!0 = !{i32 256, i32 1, i32 1}
