#!/bin/bash
# Builds a corpus of real GPU (and some CPU) LLVM modules from sources that ship
# in Debian 12 binary packages. Needs clang/llvm 22 and libstdc++-12-dev; needs
# no GPU, no CUDA or ROCm installation, no root. Installs nothing.
#
# usage: build.sh OUTDIR [PROJECT...]
#   projects: cycles hashcat darktable rocprim rocrand eigen stb json (default: all)
#
# Writes OUTDIR/<project>.<name>.<target>.<flavour>.bc
#   target   amdgcn (gfx90a), nvptx (sm_90) or x86
#   flavour  O3        as the project builds it; optimize with opt -O3
#            noinline  -O2 -fno-inline-functions; optimize with opt -O2
#            open      as O3, with the linkage that clang's CUDA driver gives
#                      (nvptx only: the HIP driver internalizes by itself)
#            nvcc      not bitcode, but nvcc's PTX for the source of "open", as
#                      <project>.<name>.nvptx.nvcc.ptx (only if named in FLAVOURS)
#            Os        -Os; optimize with opt -Os (only if named in FLAVOURS)
# The modules are UNOPTIMIZED front-end output. No pass runs on "open", and on
# the others only internalize and globaldce, as in a whole-program device link.
#
# environment: FLAVOURS (default "O3 noinline open"), LIMIT (seconds per command),
#              CACHE (where packages are unpacked; default OUTDIR/.packages),
#              HASHCAT_KERNELS (others from its OpenCL folder, e.g. "01800-pure")
set -euo pipefail
[ $# -ge 1 ] || { sed -n '6,7s/^# //p' "$0" >&2; exit 2; }

LLVM=${LLVM_BIN:-$(llvm-config-22 --bindir)}
HERE=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"; OUT=$(cd "$1" && pwd); shift
CACHE=${CACHE:-$OUT/.packages}; mkdir -p "$CACHE"; CACHE=$(cd "$CACHE" && pwd)
ALL=(cycles hashcat darktable rocprim rocrand eigen stb json)
TMP=$(mktemp -d "$OUT/.tmp.XXXXXX"); trap 'rm -rf "$TMP"' EXIT
FAILED=0
NVCC_FLAGS=(-arch=sm_90)

llvm() { timeout "${LIMIT:-300}" "$LLVM/$1" "${@:2}"; }

# unpack PACKAGE...: download and unpack each into $CACHE/PACKAGE, once.
unpack() {
  local p
  for p; do
    [ -d "$CACHE/$p" ] && continue
    (cd "$TMP" && apt-get -qq download "$p")
    dpkg -x "$TMP/${p}"_*.deb "$TMP/$p"
    mv "$TMP/$p" "$CACHE/$p"
  done
}

# Sets the flag arrays HIP and AMDCL. Both link AMD's real device libraries.
amd_flags() {
  unpack libamdhip64-dev rocm-device-libs
  local l dir libs=()
  dir=$(echo "$CACHE"/rocm-device-libs/usr/lib/*/amdgcn/bitcode)
  for l in opencl hip ocml ockl oclc_{daz_opt_off,unsafe_math_off,finite_only_off} \
           oclc_{correctly_rounded_sqrt_on,wavefrontsize64_on,isa_version_90a,abi_version_500}; do
    libs+=(-Xclang -mlink-builtin-bitcode -Xclang "$dir/$l.bc")
  done
  HIP=(-x hip -std=c++17 --offload-arch=gfx90a --cuda-device-only -nogpuinc -nogpulib
       -mcode-object-version=5 -isystem "$(llvm clang -print-resource-dir)/include/cuda_wrappers"
       -isystem "$CACHE/libamdhip64-dev/usr/include" -include "$HERE/hip-shim.h" "${libs[@]:4}")
  AMDCL=(-x cl -cl-std=CL2.0 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib
         -mcode-object-version=5 "${libs[@]}")
}
# --cuda-path names a directory with no toolkit, so an installed one is not used.
CUDA=(-x cuda -std=c++17 --offload-arch=sm_90 --cuda-device-only -nogpuinc -nogpulib
      --cuda-path="$TMP" --cuda-feature=+ptx80 -include "$HERE/cuda-shim.h")

# whole_program IN OUT REGEX: internalize all but the variables and the functions
# whose "define" line matches REGEX, then drop what is unreachable.
whole_program() {
  { llvm llvm-nm --defined-only --extern-only "$1" | awk '$2 ~ /[DBRC]/ {print $3}'
    llvm llvm-dis "$1" -o - | grep '^define' | grep -E "$3" | sed -E 's/^[^@]*@([^(]*)\(.*/\1/'
  } > "$TMP/keep" &&
  llvm opt -passes=internalize,globaldce -internalize-public-api-file="$TMP/keep" "$1" -o "$2"
}

# emit_nvcc FILE CLANG_ARGUMENT... SOURCE: takes the macros and include folders
# from clang's arguments, and the rest from $NVCC_FLAGS.
emit_nvcc() {
  local file=$1 word flags=(); shift
  for word; do
    case $word in -D__CUDA_ARCH__=*) ;; -[DI]*) flags+=("$word") ;; esac
  done
  if timeout "${LIMIT:-900}" nvcc -x cu --ptx -std=c++17 -w "${NVCC_FLAGS[@]}" "${flags[@]}" \
       "${!#}" -o "$TMP/nvcc.ptx"
  then mv "$TMP/nvcc.ptx" "$OUT/$file"; echo "$file"
  else echo "FAILED $file" >&2; FAILED=1
  fi
}

# emit PROJECT NAME TARGET CLANG_ARGS...: one module per flavour.
# ROOTS overrides the entry points; PARTS ("name=regex ...") cuts extra, smaller
# modules out of the same compile. A failure is reported and the rest goes on.
emit() {
  local project=$1 name=$2 target=$3 flavour part file opt; shift 3
  for flavour in ${FLAVOURS:-O3 noinline open}; do
    case $flavour in
      O3|Os) opt=("-$flavour") ;;
      noinline) opt=(-O2 -fno-inline-functions) ;;
      open) [ "$target" = nvptx ] || continue; opt=(-O3) ;;
      nvcc) [ "$target" != nvptx ] || emit_nvcc "$project.$name.nvptx.nvcc.ptx" "$@"; continue ;;
      *) echo "unknown flavour: $flavour" >&2; exit 2 ;;
    esac
    if ! llvm clang "${opt[@]}" -Xclang -disable-llvm-passes -emit-llvm -c -w "$@" -o "$TMP/fe.bc"; then
      echo "FAILED $project.$name.$target.$flavour" >&2; FAILED=1; continue
    fi
    if [ "$flavour" = open ]; then
      file=$project.$name.$target.open.bc
      mv "$TMP/fe.bc" "$OUT/$file"; echo "$file"; continue
    fi
    for part in "$name=${ROOTS:-(amdgpu|ptx)_kernel}" ${PARTS:-}; do
      file=$project.${part%%=*}.$target.$flavour.bc
      if whole_program "$TMP/fe.bc" "$OUT/$file" "${part#*=}"; then echo "$file"
      else echo "FAILED $file" >&2; FAILED=1; fi
    done
  done
}

# Blender's path tracer: every kernel in one very large module, and two cuts.
build_cycles() {
  unpack blender-data; amd_flags
  local src=$CACHE/blender-data/usr/share/blender/scripts/addons/cycles/source
  local PARTS='shade=@kernel_gpu_integrator_shade_surface[(] intersect=@kernel_gpu_integrator_intersect_'
  emit cycles all amdgcn "${HIP[@]}" -ffast-math -DHIPCC -I"$src" "$src/kernel/device/hip/kernel.cpp"
  # Cycles 3.4 has launch bounds up to sm_8x only; give sm_90 those of sm_86.
  local NVCC_FLAGS=(-arch=sm_86 --use_fast_math)
  emit cycles all nvptx "${CUDA[@]}" -ffast-math -DNVCC -DSHIM_MATH -Xclang -U__CUDA_ARCH__ \
    -Xclang -D__CUDA_ARCH__=860 -I"$src" "$src/kernel/device/cuda/kernel.cu"
}

# hashcat: TrueCrypt with cipher tables in shared memory (6211),
# KeePass (13400), bcrypt (3200), PKZIP with inflate (17200), Electrum with
# elliptic curves (21700). The macros are those that its host program passes to
# the run-time compiler, less the HAS_* ones that switch on inline assembly.
build_hashcat() {
  unpack hashcat-data; amd_flags
  local src=$CACHE/hashcat-data/usr/share/hashcat/OpenCL m
  local NVCC_FLAGS=(-arch=sm_90 -include "$HERE/hashcat-nvcc.h")
  for m in ${HASHCAT_KERNELS:-06211-pure 13400-pure 03200-pure 17200_a0-pure 21700-pure}; do
    local defs=(-I"$src" -DKERNEL_STATIC -DINCLUDE_PATH="$src" '-DXM2S(x)=#x' '-DM2S(x)=XM2S(x)'
      -DLOCAL_MEM_TYPE=1 -DDEVICE_TYPE=4 -DVECT_SIZE=1 -DDGST_R0=0 -DDGST_R1=1 -DDGST_R2=2 -DDGST_R3=3
      -DDGST_ELEM=4 -DKERN_TYPE=$((10#${m:0:5})) -DATTACK_KERN=0 -DATTACK_MODE=0 -DFIXED_LOCAL_SIZE=8
      -DATTACK_EXEC="$([[ $m == *_a0* ]] && echo 11 || echo 10)")
    emit hashcat "m${m:0:5}" amdgcn "${HIP[@]}" "${defs[@]}" -DVENDOR_ID=256 \
      -include "$HERE/hashcat-shim.h" "$src/m$m.cl"
    emit hashcat "m${m:0:5}" nvptx "${CUDA[@]}" "${defs[@]}" -DVENDOR_ID=32 -DCUDA_ARCH=900 \
      -include "$HERE/hashcat-shim.h" "$src/m$m.cl"
  done
}

# darktable's image kernels, as OpenCL 2.0 (unqualified pointers are generic).
# -fgnu89-inline gives its plain "inline" functions a definition.
build_darktable() {
  unpack darktable; amd_flags
  local src=$CACHE/darktable/usr/share/darktable/kernels k
  for k in basic demosaic_markesteijn filmic; do
    emit darktable "$k" amdgcn "${AMDCL[@]}" -cl-fast-relaxed-math -DAMD=1 -fgnu89-inline \
      -include "$HERE/darktable-shim.h" -I"$src" "$src/$k.cl"
  done
}

# Header libraries; the small drivers beside this script instantiate them.
build_rocprim() {
  unpack librocprim-dev; amd_flags
  emit rocprim algos amdgcn "${HIP[@]}" -Wno-missing-template-arg-list-after-template-kw \
    -I"$CACHE/librocprim-dev/usr/include" "$HERE/rocprim.hip"
}
build_rocrand() {
  unpack librocrand-dev; amd_flags
  emit rocrand draw amdgcn "${HIP[@]}" -I"$CACHE/librocrand-dev/usr/include" "$HERE/rocrand.hip"
}
build_eigen() {
  unpack libeigen3-dev; amd_flags
  emit eigen small amdgcn "${HIP[@]}" -DNDEBUG -I"$CACHE/libeigen3-dev/usr/include/eigen3" "$HERE/eigen.hip"
}

# CPU modules, for out-argument promotion.
build_stb() {
  unpack libstb-dev
  ROOTS='^define dso_local' emit stb all x86 -DNDEBUG -I"$CACHE/libstb-dev/usr/include" "$HERE/stb.c"
}
build_json() {
  unpack nlohmann-json3-dev
  ROOTS='@main[(]' emit json all x86 -std=c++17 -DNDEBUG -I"$CACHE/nlohmann-json3-dev/usr/include" "$HERE/json.cpp"
}

[ $# -gt 0 ] || set -- "${ALL[@]}"
for project; do
  [[ " ${ALL[*]} " == *" $project "* ]] || { echo "unknown project: $project" >&2; exit 2; }
done
for project; do "build_$project"; done
[ "$FAILED" = 0 ]
