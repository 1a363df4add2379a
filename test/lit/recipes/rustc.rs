// rustc loads the plugin into its own LLVM. The kernel does without `core`,
// which would have to be installed for the target.

// REQUIRES: rustc-same-llvm
// DEFINE: %{compile} = env RUSTC_BOOTSTRAP=1 rustc -O --target=nvptx64-nvidia-cuda \
// DEFINE:   -Ctarget-cpu=sm_90 --crate-type=lib --emit=asm %s -o %t.ptx
// RUN: %{compile} && FileCheck %s --check-prefix=GENERIC < %t.ptx
// RUN: %{compile} -Zllvm-plugins=%plugin -Cremark=attune 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: FileCheck %s --implicit-check-not=st.b32 < %t.ptx

// GENERIC: st.b32
// REMARK: this access is to global memory
// CHECK: st.global.b32

#![feature(abi_gpu_kernel, lang_items, no_core)]
#![allow(internal_features)]
#![no_core]

#[lang = "pointee_sized"]
trait PointeeSized {}
#[lang = "meta_sized"]
trait MetaSized: PointeeSized {}
#[lang = "sized"]
trait Sized: MetaSized {}
#[lang = "copy"]
trait Copy {}
impl Copy for u32 {}
impl<T> Copy for *mut T {}

#[inline(never)]
unsafe fn put(to: *mut u32, value: u32) {
    *to = value;
}

#[no_mangle]
pub unsafe extern "gpu-kernel" fn kernel(out: *mut u32, value: u32) {
    put(out, value);
}
