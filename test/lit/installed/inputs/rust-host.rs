// Bitcode from rustc for the host loses its out argument, and still runs.

// REQUIRES: rustc
// RUN: %{enter}
// RUN: rustc -O -g -C panic=abort --crate-type=lib --emit=llvm-bc %s -o in.bc
// RUN: attune-opt -O2 in.bc -o out.bc -pass-remarks=attune 2>&1 | FileCheck %s
// RUN: clang -O2 out.bc -o program && ./program
// CHECK: parameter 3 of {{.*}}divide{{.*}} is now passed as values: 0 in and 1 out

#![no_std]

#[inline(never)]
fn divide(a: u32, b: u32, remainder: &mut u32) -> u32 {
    *remainder = a % (b | 1);
    a / (b | 1)
}

#[no_mangle]
pub extern "C" fn main(count: u32) -> i32 {
    let mut remainder = 0;
    let quotient = divide(99 + count, 6 + count, &mut remainder);
    (quotient != 14 || remainder != 2) as i32
}
