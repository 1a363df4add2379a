; Under `d == u`, GVN may pass d for u. The output must compile however the test comes about.

; RUN: %{check}
; RUN: %{survives}

; CHECK: define internal void @first(i32 inreg %x)
define internal void @first(i32 %x) noinline {
  %square = mul i32 %x, %x
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

define void @used_earlier(i32 inreg %u, i32 %d) {
  %square = mul i32 %d, %d
  store volatile i32 %square, ptr addrspace(1) null
  %same = icmp eq i32 %u, %d
  br i1 %same, label %then, label %end
then:
  call void @first(i32 %u)
  br label %end
end:
  ret void
}

; CHECK: define internal void @second(i32 inreg %x)
define internal void @second(i32 %x) noinline {
  %triple = mul i32 %x, 3
  store volatile i32 %triple, ptr addrspace(1) null
  ret void
}

define internal i1 @equal(i32 %a, i32 %b) {
  %difference = xor i32 %a, %b
  %same = icmp eq i32 %difference, 0
  ret i1 %same
}

define void @hidden_test(i32 %d, i32 inreg %u) {
  %same = call i1 @equal(i32 %d, i32 %u)
  br i1 %same, label %then, label %end
then:
  call void @second(i32 %u)
  br label %end
end:
  ret void
}

; CHECK: define internal void @third(i32 inreg %x)
define internal void @third(i32 %x) noinline {
  %fivefold = mul i32 %x, 5
  store volatile i32 %fivefold, ptr addrspace(1) null
  ret void
}

define void @part_of_operand(i32 %d, i32 inreg %u, ptr addrspace(4) inreg %p) {
  %same = icmp eq i32 %d, %u
  br i1 %same, label %then, label %end
then:
  %loaded = load i32, ptr addrspace(4) %p
  %sum = add i32 %loaded, %u
  call void @third(i32 %sum)
  br label %end
end:
  ret void
}
