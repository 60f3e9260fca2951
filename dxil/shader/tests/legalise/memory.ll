; Bytes that pass through padding, an address inside a constant, a copy made by a call, and one byte
; of a byte-address buffer.
@pair = internal constant [2 x i32] [i32 10, i32 20]

define internal void @clears(ptr %copy) {
  store i32 0, ptr %copy
  ret void
}

define void @main() #0 {
  %n = call i32 @input(i32 0)
  %from = alloca [2 x i32]
  %padded = alloca { i8, i32 }
  %to = alloca [2 x i32]
  store [2 x i32] [i32 305419896, i32 0], ptr %from
  call void @llvm.memcpy.p0.p0.i32(ptr %padded, ptr %from, i32 8, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %padded, i32 8, i1 false)
  call void @clears(ptr byval(i32) %to)
  %whole = load i32, ptr %to
  call void @emit(i32 0, i32 %whole)

  %is.odd = trunc i32 %n to i1
  %either = select i1 %is.odd, { ptr } { ptr getelementptr (i8, ptr @pair, i32 4) }, { ptr } { ptr @pair }
  %address = extractvalue { ptr } %either, 0
  %chosen = load i32, ptr %address
  call void @emit(i32 1, i32 %chosen)

  %bytes = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %place = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %bytes, i32 %n)
  %byte = load i8, ptr %place
  %next = add i8 %byte, 1
  store i8 %next, ptr %place
  ret void
}
