target triple = "dxil-pc-shadermodel6.0-pixel"

%dx.types.Handle = type { ptr }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

define void @main() #0 {
  %image = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %shadow = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 1, i1 false)
  %rows.op = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 2, i32 undef)
  %rows.op1 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 3, i32 undef)
  %rows.op2 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 1, i8 2, i32 undef)
  %rows.op3 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 1, i8 3, i32 undef)
  %lod = call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %image, %dx.types.Handle %sampler, float %rows.op2, float %rows.op3, float undef, i1 true)
  %moved.op = call %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32 62, %dx.types.Handle %image, %dx.types.Handle %sampler, float %rows.op2, float %rows.op3, float undef, float undef, i32 1, i32 -1, i32 undef, float %lod)
  %moved.op.elem0 = extractvalue %dx.types.ResRet.f32 %moved.op, 0
  %moved.op.elem1 = extractvalue %dx.types.ResRet.f32 %moved.op, 1
  %lit.op = call %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32 64, %dx.types.Handle %image, %dx.types.Handle %shadow, float %moved.op.elem0, float %moved.op.elem1, float undef, float undef, i32 undef, i32 undef, i32 undef, float 5.000000e-01, float undef)
  %lit = extractvalue %dx.types.ResRet.f32 %lit.op, 0
  %four.op = call %dx.types.ResRet.f32 @dx.op.textureGatherCmp.f32(i32 74, %dx.types.Handle %image, %dx.types.Handle %shadow, float %rows.op2, float %rows.op3, float undef, float undef, i32 undef, i32 undef, i32 1, float %lit)
  %four.op.elem0 = extractvalue %dx.types.ResRet.f32 %four.op, 0
  %four.op.elem1 = extractvalue %dx.types.ResRet.f32 %four.op, 1
  %four.op.elem2 = extractvalue %dx.types.ResRet.f32 %four.op, 2
  %four.op.elem3 = extractvalue %dx.types.ResRet.f32 %four.op, 3
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %image, i32 1)
  %size.op.elem0 = extractvalue %dx.types.Dimensions %size.op, 0
  %size.op.elem1 = extractvalue %dx.types.Dimensions %size.op, 1
  %size.op.elem3 = extractvalue %dx.types.Dimensions %size.op, 3
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %four.op.elem0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %four.op.elem1)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %four.op.elem2)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %four.op.elem3)
  call void @dx.op.storeOutput.i32(i32 5, i32 1, i32 0, i8 1, i32 %size.op.elem0)
  call void @dx.op.storeOutput.i32(i32 5, i32 1, i32 0, i8 2, i32 %size.op.elem1)
  call void @dx.op.storeOutput.i32(i32 5, i32 1, i32 0, i8 3, i32 %size.op.elem3)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #2

declare float @dx.op.calculateLOD.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, i1) #1

declare %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #1

declare %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float, float) #1

declare %dx.types.ResRet.f32 @dx.op.textureGatherCmp.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #1

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #1

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #3

declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #3

attributes #0 = { "hlsl.shader"="pixel" }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind memory(none) }
attributes #3 = { nounwind }
