target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

define i32 @reused() {
  %a.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %a = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %a.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %b.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 1, i8 1 }, i32 0, i1 false)
  %b = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %b, i32 undef)
  %size = extractvalue %dx.types.Dimensions %size.op, 0
  ret i32 %size
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
