"""Prints a host program with 300 structs, each the out argument of a conditional call in a loop."""

COUNT = 300

print(
    """@format = constant [4 x i8] c"%u\\0A\\00"
declare i32 @printf(ptr, ...)
define internal void @set(ptr %out, i32 %x) noinline {
  %second = getelementptr inbounds i32, ptr %out, i32 1
  store i32 %x, ptr %second
  ret void
}
define i32 @main() {
entry:"""
)
for n in range(COUNT):
    print(f"  %pair{n} = alloca [2 x i32]")
print(
    f"""  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %join{COUNT - 1} ]
  %sum0 = phi i32 [ 1, %entry ], [ %sum{COUNT}, %join{COUNT - 1} ]"""
)
for n in range(COUNT):
    # Every tenth is also read as another type, and so left to SROA.
    read = "i16" if n % 10 == 0 else "i32"
    print(
        f"""  call void @llvm.lifetime.start.p0(i64 -1, ptr %pair{n})
  %second{n} = getelementptr inbounds i32, ptr %pair{n}, i32 1
  store i32 %sum{n}, ptr %pair{n}
  store i32 {n}, ptr %second{n}
  %taken{n} = icmp ult i32 %i, {n % 5}
  br i1 %taken{n}, label %call{n}, label %join{n}
call{n}:
  call void @set(ptr %pair{n}, i32 %i)
  br label %join{n}
join{n}:
  %a{n} = load {read}, ptr %pair{n}
  %b{n} = load i32, ptr %second{n}
  call void @llvm.lifetime.end.p0(i64 -1, ptr %pair{n})
  %wide{n} = zext {read} %a{n} to i64
  %low{n} = trunc i64 %wide{n} to i32
  %scaled{n} = mul i32 %low{n}, 31
  %sum{n + 1} = add i32 %scaled{n}, %b{n}"""
    )
print(
    f"""  %printed = call i32 (ptr, ...) @printf(ptr @format, i32 %sum{COUNT})
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}}"""
)
