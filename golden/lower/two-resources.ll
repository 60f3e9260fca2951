; An access that may reach several resources becomes a branch, with an access on each side.
; golden out.ll: lower %s --scalarize
target triple = "dxil-pc-shadermodel6.0-compute"

%Pair = type { i32, i32 }

define void @selected(i1 %c, i32 %i) {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", %Pair, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 %i)
  %pair = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Pair, 1, 0) %b, i32 7)
  %q = getelementptr %Pair, ptr %pair, i32 0, i32 1
  %either = select i1 %c, ptr %p, ptr %q
  %old = atomicrmw add ptr %either, i32 1 monotonic
  store i32 %old, ptr %either
  ret void
}

; The two swap places in each round.
define void @ping_pong(i32 %n) {
entry:
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  br label %loop
loop:
  %from = phi target("dx.RawBuffer", i32, 1, 0) [ %a, %entry ], [ %to, %loop ]
  %to = phi target("dx.RawBuffer", i32, 1, 0) [ %b, %entry ], [ %from, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %from, i32 %i)
  %x = load i32, ptr %p
  %next = add i32 %i, 1
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %to, i32 %next)
  store i32 %x, ptr %q
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; One of the three is no resource.
define i32 @switched(i32 %k) {
entry:
  %local = alloca i32
  store i32 5, ptr %local
  switch i32 %k, label %join [ i32 0, label %first  i32 1, label %second ]
first:
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 %k)
  br label %join
second:
  %b = call target("dx.RawBuffer", %Pair, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Pair, 1, 0) %b, i32 3)
  br label %join
join:
  %any = phi ptr [ %local, %entry ], [ %p, %first ], [ %q, %second ]
  %x = load i32, ptr %any
  ret i32 %x
}
