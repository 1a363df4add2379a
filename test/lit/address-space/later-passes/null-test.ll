; On NVPTX a null that is cast to shared memory may be the first address there.
; InferAddressSpaces would follow a cast into a comparison and cast its null, so
; none may be left in reach of a retyped parameter.

; RUN: %{opt-nvptx} -passes=attune | %{llc-nvptx} | FileCheck %s
; RUN: %{opt-nvptx} -passes='default<O3>' | %{llc-nvptx} | FileCheck %s

; CHECK-NOT: cvta.to.shared.u64 %{{.*}}, 0;
; CHECK-COUNT-2: st.shared
; CHECK-NOT: cvta.to.shared.u64 %{{.*}}, 0;

@tile = internal addrspace(3) global [64 x i32] poison

define internal void @null_last(ptr %p) noinline {
  %absent = icmp eq ptr %p, null
  br i1 %absent, label %done, label %write
write:
  store i32 1, ptr %p
  br label %done
done:
  ret void
}

define internal void @null_first(ptr %p) noinline {
  %absent = icmp eq ptr null, %p
  br i1 %absent, label %done, label %write
write:
  store i32 2, ptr %p
  br label %done
done:
  ret void
}

define ptx_kernel void @kernel(i64 %i) {
  %p = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  call void @null_last(ptr %p)
  call void @null_first(ptr %p)
  ret void
}
