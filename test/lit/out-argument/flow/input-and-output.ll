; One variable may be both input and output, if no read follows a write to the same bytes.

; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}
; RUN: %{why-x86}

; The second read follows a write, but to another word.
; WHY-DAG: ConvertedOutput: parameter 2 of `doubles`
define internal void @doubles(ptr %in, ptr %out) {
  %in.1 = getelementptr inbounds i32, ptr %in, i32 1
  %out.1 = getelementptr inbounds i32, ptr %out, i32 1
  %a = load i32, ptr %in
  %twice.a = shl i32 %a, 1
  store i32 %twice.a, ptr %out
  %b = load i32, ptr %in.1
  %twice.b = shl i32 %b, 1
  store i32 %twice.b, ptr %out.1
  ret void
}

; WHY-DAG: ConvertedOutput: parameter 2 of `forwards`
define internal void @forwards(ptr %in, ptr %out) {
  call void @doubles(ptr %in, ptr %out)
  ret void
}

define i32 @in_place() {
  %v = alloca [2 x i32]
  %v.1 = getelementptr inbounds i32, ptr %v, i32 1
  store i32 1, ptr %v
  store i32 2, ptr %v.1
  call void @forwards(ptr %v, ptr %v)
  %r = load i32, ptr %v.1
  ret i32 %r
}

define internal void @copies(ptr %in, ptr %out) {
  %in.1 = getelementptr inbounds i32, ptr %in, i32 1
  %out.1 = getelementptr inbounds i32, ptr %out, i32 1
  %a = load i32, ptr %in
  store i32 %a, ptr %out
  %b = load i32, ptr %in.1
  store i32 %b, ptr %out.1
  ret void
}

; One word further, the second read sees the first write.
; WHY-DAG: {{MayBeObserved|CalleeKeepsPointer}}: parameter 2 of `shifts`
define internal void @shifts(ptr %in, ptr %out) {
  %further = getelementptr inbounds i32, ptr %out, i32 1
  call void @copies(ptr %in, ptr %further)
  ret void
}

define i32 @shifted() {
  %v = alloca [3 x i32]
  %v.1 = getelementptr inbounds i32, ptr %v, i32 1
  %v.2 = getelementptr inbounds i32, ptr %v, i32 2
  store i32 4, ptr %v
  store i32 5, ptr %v.1
  call void @shifts(ptr %v, ptr %v)
  %r = load i32, ptr %v.2
  ret i32 %r
}

; The next iteration reads what this one wrote.
; WHY-DAG: MayBeObserved: parameter 2 of `repeats`
define internal void @repeats(ptr %in, ptr %out) {
entry:
  br label %loop
loop:
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %a = load i32, ptr %in
  %twice = shl i32 %a, 1
  store i32 %twice, ptr %out
  br i1 %first, label %loop, label %done
done:
  ret void
}

define i32 @repeated() {
  %v = alloca i32
  store i32 1, ptr %v
  call void @repeats(ptr %v, ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; Each gives 4.
define i32 @main() {
  %a = call i32 @in_place()
  %b = call i32 @shifted()
  %c = call i32 @repeated()
  %ab = mul i32 %a, %b
  %abc = mul i32 %ab, %c
  %status = sub i32 %abc, 64
  ret i32 %status
}
