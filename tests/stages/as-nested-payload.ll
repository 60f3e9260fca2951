target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%struct.Payload.1 = type { [2 x [3 x %struct.Inner.0]], i32 }
%struct.Inner.0 = type { [4 x float], i32, [2 x half] }
%dx.types.Handle = type { i8* }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%"class.RWBuffer<unsigned int>" = type { i32 }

@"\01?p@@3UPayload@@A.1" = addrspace(3) global %struct.Payload.1 undef

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
  %3 = uitofp i32 %2 to float
  %4 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 0, i32 0
  store float %3, float addrspace(3)* %4, align 4
  %5 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 0, i32 1
  store float %3, float addrspace(3)* %5, align 4
  %6 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 0, i32 2
  store float %3, float addrspace(3)* %6, align 4
  %7 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 0, i32 3
  store float %3, float addrspace(3)* %7, align 4
  %8 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 1
  %9 = icmp ne i32 %2, 0
  %10 = zext i1 %9 to i32
  store i32 %10, i32 addrspace(3)* %8, align 4
  %11 = uitofp i32 %2 to half
  %12 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 2, i32 0
  store half %11, half addrspace(3)* %12, align 4
  %13 = getelementptr %struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 0, i32 %2, i32 1, i32 2, i32 1
  store half %11, half addrspace(3)* %13, align 4
  %14 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %1, i32 %2, i32 undef)
  %15 = extractvalue %dx.types.ResRet.i32 %14, 0
  %16 = atomicrmw add i32 addrspace(3)* getelementptr inbounds (%struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 1), i32 %15 seq_cst
  %17 = load i32, i32 addrspace(3)* getelementptr inbounds (%struct.Payload.1, %struct.Payload.1 addrspace(3)* @"\01?p@@3UPayload@@A.1", i32 0, i32 1), align 8, !tbaa !12
  call void @dx.op.dispatchMesh.struct.Payload.1(i32 173, i32 %17, i32 1, i32 1, %struct.Payload.1 addrspace(3)* nonnull @"\01?p@@3UPayload@@A.1")
  ret void
}

declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0

declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #1

declare void @dx.op.dispatchMesh.struct.Payload.1(i32, i32, i32, i32, %struct.Payload.1 addrspace(3)*) #2

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind readonly }
attributes #2 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.resources = !{!4}
!dx.entryPoints = !{!8}

!0 = !{!"clang version 3.7 (tags/RELEASE_370/final)"}
!1 = !{i32 1, i32 5}
!2 = !{i32 1, i32 6}
!3 = !{!"as", i32 6, i32 5}
!4 = !{null, !5, null, null}
!5 = !{!6}
!6 = !{i32 0, %"class.RWBuffer<unsigned int>"* undef, !"", i32 0, i32 0, i32 1, i32 10, i1 false, i1 false, i1 false, !7}
!7 = !{i32 0, i32 5}
!8 = !{void ()* @main, !"main", null, !4, !9}
!9 = !{i32 0, i64 65568, i32 10, !10}
!10 = !{!11, i32 172}
!11 = !{i32 4, i32 1, i32 1}
!12 = !{!13, !13, i64 0}
!13 = !{!"int", !14, i64 0}
!14 = !{!"omnipotent char", !15, i64 0}
!15 = !{!"Simple C/C++ TBAA"}
