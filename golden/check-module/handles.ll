; A handle is followed to the call that describes it.
target triple = "dxil-pc-shadermodel6.6-compute"

%dx.types.Handle = type { ptr }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

define void @main(i1 %c) {
  %bare = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bare, %dx.types.ResourceProperties { i32 11, i32 0 })
  %good = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %bytes, i32 0, i32 undef)
  %status = extractvalue %dx.types.ResRet.i32 %good, 4
  %mapped = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %status)
  %value = extractvalue %dx.types.ResRet.i32 %good, 0
  %no.status = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %value)
  %unannotated = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %bare, i32 0, i32 undef)
  %either = select i1 %c, %dx.types.Handle %bytes, %dx.types.Handle %bytes
  %chosen = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %either, i32 0, i32 undef)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %bytes, i32 0, i32 undef, i32 1, i32 undef, i32 undef, i32 undef, i8 1)
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %bytes, i32 undef)
  %height = extractvalue %dx.types.Dimensions %size, 1
  ret void
}
