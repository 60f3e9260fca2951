target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%"class.RWBuffer<unsigned long long>" = type { i64 }
%struct.RWByteAddressBuffer = type { i32 }
%"class.RWStructuredBuffer<long long>" = type { i64 }
%"class.RWTexture1D<float>" = type { float }

@"\01?best@@3_KA" = external addrspace(3) global i64, align 8

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %2 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %3 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
  %4 = add i32 %3, 2
  %5 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 4, i32 1, i8 1 }, i32 %4, i1 false)
  %6 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %5, %dx.types.ResourceProperties { i32 4106, i32 261 })
  %7 = call i64 @dx.op.atomicCompareExchange.i64(i32 79, %dx.types.Handle %6, i32 0, i32 undef, i32 undef, i64 1, i64 2)
  %8 = add i32 %3, 0
  %9 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 -1, i32 2, i8 1 }, i32 %8, i1 false)
  %10 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %9, %dx.types.ResourceProperties { i32 4107, i32 0 })
  %11 = call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %10, i32 7, i32 8, i32 undef, i32 undef, i64 %7)
  %12 = cmpxchg i64 addrspace(3)* @"\01?best@@3_KA", i64 %7, i64 3 seq_cst seq_cst
  %13 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %1, %dx.types.ResourceProperties { i32 4097, i32 265 })
  %14 = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %13, i32 8, i32 %3, i32 undef, i32 undef, i32 1073741824)
  %15 = bitcast i32 %14 to float
  %16 = load i64, i64 addrspace(3)* @"\01?best@@3_KA", align 8, !tbaa !16
  %17 = uitofp i64 %16 to float
  %18 = fadd fast float %17, %15
  %19 = fptosi float %18 to i64
  %20 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 4108, i32 8 })
  call void @dx.op.rawBufferStore.i64(i32 140, %dx.types.Handle %20, i32 %3, i32 0, i64 %19, i64 undef, i64 undef, i64 undef, i8 1, i32 8)
  ret void
}

declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0

declare void @dx.op.rawBufferStore.i64(i32, %dx.types.Handle, i32, i32, i64, i64, i64, i64, i8, i32) #1

declare i64 @dx.op.atomicCompareExchange.i64(i32, %dx.types.Handle, i32, i32, i32, i64, i64) #1

declare i64 @dx.op.atomicBinOp.i64(i32, %dx.types.Handle, i32, i32, i32, i32, i64) #1

declare i32 @dx.op.atomicBinOp.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32) #1

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.entryPoints = !{!13}

!0 = !{!"clang version 3.7 (tags/RELEASE_370/final)"}
!1 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
!3 = !{null, !4, null, null}
!4 = !{!5, !7, !9, !11}
!5 = !{i32 0, [3 x %"class.RWBuffer<unsigned long long>"]* undef, !"", i32 1, i32 2, i32 3, i32 10, i1 false, i1 false, i1 false, !6}
!6 = !{i32 0, i32 5, i32 3, i32 1}
!7 = !{i32 1, [0 x %struct.RWByteAddressBuffer]* undef, !"", i32 2, i32 0, i32 -1, i32 11, i1 false, i1 false, i1 false, !8}
!8 = !{i32 3, i32 1}
!9 = !{i32 2, %"class.RWStructuredBuffer<long long>"* undef, !"", i32 0, i32 0, i32 1, i32 12, i1 false, i1 false, i1 false, !10}
!10 = !{i32 1, i32 8}
!11 = !{i32 3, %"class.RWTexture1D<float>"* undef, !"", i32 0, i32 1, i32 1, i32 1, i1 false, i1 false, i1 false, !12}
!12 = !{i32 0, i32 9}
!13 = !{void ()* @main, !"main", null, !3, !14}
!14 = !{i32 0, i64 403734544, i32 4, !15}
!15 = !{i32 4, i32 1, i32 1}
!16 = !{!17, !17, i64 0}
!17 = !{!"long long", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C/C++ TBAA"}
