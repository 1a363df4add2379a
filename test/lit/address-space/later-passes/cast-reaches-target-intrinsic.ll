; InferAddressSpaces would follow the cast of a retyped parameter into
; load.to.lds, which llc can compile for a global source alone.

; RUN: %{check-amdgpu}
; RUN: %{opt-amdgpu} -passes='default<O3>' | %{llc-amdgpu} -o %t.s

; CHECK-LABEL: @from_shared(ptr %p,
; CHECK: store i32 1, ptr addrspace(3)
; CHECK: @llvm.amdgcn.load.to.lds.p0(ptr %p,
define internal void @from_shared(ptr %p, ptr addrspace(3) inreg %to, i1 %never) noinline {
  store i32 1, ptr %p
  br i1 %never, label %load, label %done
load:
  call void @llvm.amdgcn.load.to.lds.p0(ptr %p, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  br label %done
done:
  ret void
}

; CHECK-LABEL: @from_private(ptr %p,
; CHECK: @llvm.amdgcn.load.to.lds.p0(ptr %p,
define internal void @from_private(ptr %p, ptr addrspace(3) inreg %to) noinline {
  call void @llvm.amdgcn.load.to.lds.p0(ptr %p, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: @from_global(ptr addrspace(1) %p,
; CHECK: @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %p,
define internal void @from_global(ptr %p, ptr addrspace(3) inreg %to) noinline {
  call void @llvm.amdgcn.load.to.lds.p0(ptr %p, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  ret void
}

define void @caller(ptr addrspace(3) %s, ptr addrspace(5) %l, ptr addrspace(1) %g, ptr addrspace(3) inreg %to, i1 %never) {
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %private = addrspacecast ptr addrspace(5) %l to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  call void @from_shared(ptr %shared, ptr addrspace(3) inreg %to, i1 %never)
  call void @from_global(ptr %global, ptr addrspace(3) inreg %to)
  br i1 %never, label %call, label %done
call:
  call void @from_private(ptr %private, ptr addrspace(3) inreg %to)
  br label %done
done:
  ret void
}
