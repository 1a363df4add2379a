! flang runs the plugin on OpenMP device code, and takes its options.

! REQUIRES: flang
! DEFINE: %{arch} =
! DEFINE: %{compile} = flang -O3 -fopenmp --offload-arch=%{arch} -nogpulib \
! DEFINE:   --offload-device-only -S -emit-llvm %s -o -
! DEFINE: %{check} = %{compile} | FileCheck %s --check-prefix=GENERIC && \
! DEFINE:   %{compile} -fpass-plugin=%plugin | FileCheck %s --implicit-check-not='double, ptr %'

! REDEFINE: %{arch} = gfx90a
! RUN: %{check}
! Without a CUDA toolkit, flang emits PTX 4.2, which knows no newer chip.
! REDEFINE: %{arch} = sm_52
! RUN: %{check}
! RUN: %{compile} -fpass-plugin=%plugin -mllvm -attune-options=no-address-space \
! RUN:   | FileCheck %s --check-prefix=GENERIC

! GENERIC: load double, ptr %
! CHECK: load double, ptr addrspace(1)
subroutine axpy(x, y, f, n)
  integer :: i, n
  real(8) :: x(n), y(n), f
  !$omp target teams distribute parallel do map(to:x) map(tofrom:y)
  do i = 1, n
    y(i) = y(i) + f * x(i)
  end do
end subroutine
