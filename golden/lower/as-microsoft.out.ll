target triple = "dxil-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

define <2 x i32> @main() {
  %doubles.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %doubles = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %doubles.op, %dx.types.ResourceProperties { i32 4106, i32 517 })
  %canvas.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %canvas = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %canvas.op, %dx.types.ResourceProperties { i32 4098, i32 1033 })
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %canvas, i32 0)
  %size.op.elem0 = extractvalue %dx.types.Dimensions %size.op, 0
  %size.op.elem1 = extractvalue %dx.types.Dimensions %size.op, 1
  %size.upto0 = insertelement <2 x i32> poison, i32 %size.op.elem0, i64 0
  %size = insertelement <2 x i32> %size.upto0, i32 %size.op.elem1, i64 1
  ret <2 x i32> %size
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
