; Doubles each float of a buffer. The flags that follow from the code are left out.
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%Floats = type { float }

define void @main() {
  %data = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %read = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %data, i32 %id, i32 0)
  %x = extractvalue %dx.types.ResRet.f32 %read, 0
  %twice = fmul fast float %x, 2.0
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %data, i32 %id, i32 0, float %twice, float undef, float undef, float undef, i8 1)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) nounwind readonly
declare i32 @dx.op.threadId.i32(i32, i32) nounwind readnone
declare %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32, %dx.types.Handle, i32, i32) nounwind readonly
declare void @dx.op.bufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8) nounwind

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"cs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, !{null, !{!3}, null, null}, !{i32 4, !{i32 64, i32 1, i32 1}}}
!3 = !{i32 0, %Floats* undef, !"Data", i32 0, i32 0, i32 1, i32 12, i1 false, i1 false, i1 false, !{i32 1, i32 4}}
