; Nothing is regrouped in a function that is not to be optimized, or that has only one lane.

; RUN: %{unchanged}

define i32 @optnone(i32 %d, i32 inreg %u1, i32 inreg %u2) noinline optnone {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

define i32 @one_lane(i32 %d, i32 inreg %u1, i32 inreg %u2) "amdgpu-flat-work-group-size"="1,1" "amdgpu-no-wwm" {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}
