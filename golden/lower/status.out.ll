target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%Pair = type { i32, float }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }

define void @main(i32 %i, ptr %out) {
  %pairs.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %pairs = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %pairs.op, %dx.types.ResourceProperties { i32 4620, i32 8 })
  %pair.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %pairs, i32 %i, i32 0, i8 1, i32 4)
  %pair.op.elem0 = extractvalue %dx.types.ResRet.i32 %pair.op, 0
  %pair.op1 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %pairs, i32 %i, i32 4, i8 1, i32 4)
  %pair.op.elem02 = extractvalue %dx.types.ResRet.f32 %pair.op1, 0
  %pair.upto0 = insertvalue %Pair poison, i32 %pair.op.elem0, 0
  %pair.upto1 = insertvalue %Pair %pair.upto0, float %pair.op.elem02, 1
  %pair.op3 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %pairs, i32 %i, i32 0, i8 1, i32 4)
  %pair.op.elem4 = extractvalue %dx.types.ResRet.i32 %pair.op3, 4
  %pair.op4 = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %pair.op.elem4)
  %pair.upto05 = insertvalue { %Pair, i1 } poison, %Pair %pair.upto1, 0
  %pair = insertvalue { %Pair, i1 } %pair.upto05, i1 %pair.op4, 1
  store { %Pair, i1 } %pair, ptr %out
  %flags.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %flags = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %flags.op, %dx.types.ResourceProperties { i32 4108, i32 4 })
  %flag.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %flags, i32 %i, i32 0, i8 1, i32 4)
  %flag.op.elem0 = extractvalue %dx.types.ResRet.i32 %flag.op, 0
  %flag.icmp = icmp ne i32 %flag.op.elem0, 0
  %flag.op6 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %flags, i32 %i, i32 0, i8 1, i32 4)
  %flag.op.elem4 = extractvalue %dx.types.ResRet.i32 %flag.op6, 4
  %flag.op7 = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %flag.op.elem4)
  %flag.upto0 = insertvalue { i1, i1 } poison, i1 %flag.icmp, 0
  %flag = insertvalue { i1, i1 } %flag.upto0, i1 %flag.op7, 1
  store { i1, i1 } %flag, ptr %out
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare i1 @dx.op.checkAccessFullyMapped.i32(i32, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
