; A kernel from rustc gives its helper a global pointer and a private one. Its
; NVPTX target is unstable, so this is what rustc 1.95 emitted for:
;
;   #[inline(never)]
;   unsafe fn put(to: *mut u32, value: u32) { *to = value; }
;
;   #[no_mangle]
;   pub unsafe extern "ptx-kernel" fn kernel(out: *mut u32, value: u32) {
;       let mut local = 0;
;       put(&mut local, value);
;       put(out, local);
;   }

; RUN: llc < %s | FileCheck %s --check-prefix=STOCK
; RUN: attune-opt %s -options=no-out-args | llc | FileCheck %s --implicit-check-not=st.b32
; STOCK: st.b32
; CHECK-DAG: st.global.b32
; CHECK-DAG: st.local.b32

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define internal fastcc void @_RNvCs1EKtwoKEMO2_6kernel3put(ptr noundef writeonly captures(none) initializes((0, 4)) %to, i32 noundef %value) unnamed_addr #0 {
start:
  store i32 %value, ptr %to, align 4
  ret void
}

define ptx_kernel void @kernel(ptr noundef writeonly captures(none) initializes((0, 4)) %out, i32 noundef %value) unnamed_addr #1 {
start:
  %local = alloca [4 x i8], align 4
  call void @llvm.lifetime.start.p0(i64 -1, ptr nonnull %local)
  call fastcc void @_RNvCs1EKtwoKEMO2_6kernel3put(ptr noundef nonnull %local, i32 noundef %value) #3
  %_7 = load i32, ptr %local, align 4, !noundef !2
  tail call fastcc void @_RNvCs1EKtwoKEMO2_6kernel3put(ptr noundef %out, i32 noundef %_7) #3
  call void @llvm.lifetime.end.p0(i64 -1, ptr nonnull %local)
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr captures(none)) #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr captures(none)) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "target-cpu"="sm_30" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "target-cpu"="sm_30" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!2 = !{}
