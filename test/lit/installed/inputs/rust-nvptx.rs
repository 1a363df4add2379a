// A kernel from rustc gives its helper a global pointer and a private one. There
// may be no `core` for NVPTX, so this crate declares what it needs of it.

// REQUIRES: rustc
// RUN: %{enter}
// DEFINE: %{rustc} = env RUSTC_BOOTSTRAP=1 rustc --target=nvptx64-nvidia-cuda -O --crate-type=lib \
// DEFINE:   --emit=llvm-bc -A warnings %s -o in.bc
// RUN: %{rustc} || %{rustc} --cfg single_sized_trait
// RUN: llc -mcpu=sm_70 < in.bc | FileCheck %s --check-prefix=STOCK
// RUN: attune-opt in.bc -options=no-out-args | llc -mcpu=sm_70 \
// RUN:   | FileCheck %s --implicit-check-not=st.b32
// STOCK: st.b32
// CHECK-DAG: st.global.b32
// CHECK-DAG: st.local.b32

#![feature(abi_ptx, lang_items, no_core)]
#![no_core]

#[cfg(single_sized_trait)]
#[lang = "sized"]
trait Sized {}

#[cfg(not(single_sized_trait))]
mod sizes {
    #[lang = "pointee_sized"]
    trait PointeeSized {}
    #[lang = "meta_sized"]
    trait MetaSized: PointeeSized {}
    #[lang = "sized"]
    trait Sized: MetaSized {}
}

#[lang = "copy"]
trait Copy {}
impl Copy for u32 {}
impl Copy for *mut u32 {}

#[inline(never)]
unsafe fn put(to: *mut u32, value: u32) {
    *to = value;
}

#[no_mangle]
pub unsafe extern "ptx-kernel" fn kernel(out: *mut u32, value: u32) {
    let mut local = 0;
    put(&mut local, value);
    put(out, local);
}
