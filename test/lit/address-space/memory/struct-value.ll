; A struct value carries each pointer through insertions, calls, results and
; memory. An insertion replaces what the field held.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

%pair = type { ptr, { i32, ptr } }

define internal %pair @replace_first(%pair %in) {
  %out = insertvalue %pair %in, ptr addrspacecast (ptr addrspace(3) @tile to ptr), 0
  ret %pair %out
}

define void @caller(%pair %unknown) {
  %slot.stack = alloca %pair, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %half = insertvalue %pair %unknown, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), 1, 1
  %untouched = extractvalue %pair %half, 0
  ; CHECK: store i32 1, ptr %untouched,
  store i32 1, ptr %untouched
  %whole = call %pair @replace_first(%pair %half)
  %first = extractvalue %pair %whole, 0
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %first
  store %pair %whole, ptr %slot
  %field = getelementptr inbounds %pair, ptr %slot, i32 0, i32 1, i32 1
  %second = load ptr, ptr %field
  ; CHECK: store i32 3, ptr addrspace(1)
  store i32 3, ptr %second
  ret void
}
