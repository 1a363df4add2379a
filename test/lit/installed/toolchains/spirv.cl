// With the plugin's flag alone, OpenCL C becomes valid SPIR-V without generic pointers.

// RUN: %{enter}
// DEFINE: %{compile} = clang -O2 -cl-std=CL2.0 --target=spirv64 -c %s
// RUN: %{compile} -o stock.spv
// RUN: spirv-dis stock.spv | grep 'OpTypePointer Generic'
// RUN: %{compile} -o attune.spv -fpass-plugin=%plugin
// RUN: spirv-val attune.spv
// RUN: spirv-dis attune.spv | not grep 'OpTypePointer Generic'

static __attribute__((noinline)) void put(int *p, int value) { *p = value; }

static __attribute__((noinline)) void extremes(const int *row, int n, int *least, int *most) {
  *least = *most = row[0];
  for (int i = 1; i < n; ++i) {
    *least = min(*least, row[i]);
    *most = max(*most, row[i]);
  }
}

kernel void run(global int *out, local int *tile, int n) {
  int least, most;
  put(tile + n, n);
  extremes(tile, n, &least, &most);
  put(out, most - least);
}
