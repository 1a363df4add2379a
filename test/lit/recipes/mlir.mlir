// A GPU module of MLIR goes through `opt`, which is told the target.

// REQUIRES: mlir-opt
// RUN: mlir-opt %s --convert-gpu-to-nvvm --reconcile-unrealized-casts \
// RUN:   | sed -n '/^  gpu.module/,/^  }/p' \
// RUN:   | mlir-translate --no-implicit-module --mlir-to-llvmir -o %t.ll
// DEFINE: %{finish} = -O3 %{nvptx} %t.ll | llc -mcpu=sm_90
// RUN: opt %{finish} | FileCheck %s --check-prefix=GENERIC --implicit-check-not=st.shared
// RUN: %opt %{finish} | FileCheck %s

// GENERIC: st.b32
// CHECK-DAG: st.shared.b32
// CHECK-DAG: st.global.b32

gpu.module @kernels {
  func.func private @put(%to: memref<64xf32>, %value: f32) attributes {passthrough = ["noinline"]} {
    %lane = gpu.thread_id x
    memref.store %value, %to[%lane] : memref<64xf32>
    return
  }
  gpu.func @kernel(%out: memref<64xf32>, %value: f32)
      workgroup(%tile: memref<64xf32, #gpu.address_space<workgroup>>) kernel {
    %generic = memref.memory_space_cast %tile : memref<64xf32, #gpu.address_space<workgroup>> to memref<64xf32>
    func.call @put(%generic, %value) : (memref<64xf32>, f32) -> ()
    gpu.barrier
    %c0 = arith.constant 0 : index
    %first = memref.load %generic[%c0] : memref<64xf32>
    func.call @put(%out, %first) : (memref<64xf32>, f32) -> ()
    gpu.return
  }
}
