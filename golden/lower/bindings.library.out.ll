target triple = "dxilv1.3-pc-shadermodel6.3-library"

%dx.types.Handle = type { ptr }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

@dx.resource.u1.space0 = external constant %dx.types.Handle
@dx.resource.u0.space0 = external constant %dx.types.Handle
@dx.resource.u2.space0 = external constant [2 x %dx.types.Handle]
@dx.resource.u4.space2 = external constant [0 x %dx.types.Handle]

define void @implicit() {
  %fixed.load = load %dx.types.Handle, ptr @dx.resource.u1.space0
  %fixed = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %fixed.load)
  %single.load = load %dx.types.Handle, ptr @dx.resource.u0.space0
  %single = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %single.load)
  %pair.getelementptr = getelementptr [2 x %dx.types.Handle], ptr @dx.resource.u2.space0, i32 0, i32 1
  %pair.load = load %dx.types.Handle, ptr %pair.getelementptr
  %pair = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %pair.load)
  ret void
}

define i32 @unbounded(i32 %i) {
  %index = shl i32 %i, 1
  %buffer.getelementptr = getelementptr [0 x %dx.types.Handle], ptr @dx.resource.u4.space2, i32 0, i32 %index, !dx.nonuniform !0
  %buffer.load = load %dx.types.Handle, ptr %buffer.getelementptr
  %buffer = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %buffer.load)
  %count = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %buffer, i8 1)
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %buffer, i32 undef)
  %size = extractvalue %dx.types.Dimensions %size.op, 0
  %sum = add i32 %count, %size
  ret i32 %sum
}

declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) #0

declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #0

attributes #0 = { nounwind memory(read) }
attributes #1 = { nounwind }

!0 = !{i32 1}
