; What clang 22 gives at -O3 for the shader of docs/lower.md, whose copies the benchmark lowers:
;
; struct Particle { float2 position; float drag; };
;
; cbuffer Frame : register(b0) { float2 wind; float time; };
; RWStructuredBuffer<Particle> Particles : register(u0);
;
; [numthreads(64, 1, 1)]
; void main(uint i : SV_DispatchThreadID) {
;   Particles[i].position = wind * exp(Particles[i].drag * time);
; }

source_filename = "manual.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%__cblayout_Frame = type <{ <2 x float>, float }>
%struct.Particle = type <{ <2 x float>, float }>

%dx.types.Handle = type { ptr }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
  %.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 2 }, i32 0, i1 false)
  %1 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %.op, %dx.types.ResourceProperties { i32 13, i32 12 })
  %.op.1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %2 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %.op.1, %dx.types.ResourceProperties { i32 4108, i32 12 })
  %3 = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %.op.2 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)
  %.op.2.elem0 = extractvalue %dx.types.CBufRet.f32 %.op.2, 0
  %.op.2.elem1 = extractvalue %dx.types.CBufRet.f32 %.op.2, 1
  %.upto0 = insertelement <2 x float> poison, float %.op.2.elem0, i64 0
  %4 = insertelement <2 x float> %.upto0, float %.op.2.elem1, i64 1
  %.op.3 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %2, i32 %3, i32 8, i8 1, i32 4)
  %7 = extractvalue %dx.types.ResRet.f32 %.op.3, 0
  %.op.4 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)
  %8 = extractvalue %dx.types.CBufRet.f32 %.op.4, 2
  %9 = fmul reassoc nnan ninf nsz arcp afn float %8, %7
  %.fmul = fmul float %9, 1.4426950216293335
  %10 = call float @dx.op.unary.f32(i32 21, float %.fmul)
  %11 = insertelement <2 x float> poison, float %10, i64 0
  %12 = shufflevector <2 x float> %11, <2 x float> poison, <2 x i32> zeroinitializer
  %13 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %12, %4
  %.i0 = extractelement <2 x float> %13, i64 0
  %.i1 = extractelement <2 x float> %13, i64 1
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %2, i32 %3, i32 0, float %.i0, float %.i1, float undef, float undef, i8 3, i32 4)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #4
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #4
declare i32 @dx.op.threadId.i32(i32, i32) #4
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #5
declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #5
declare float @dx.op.unary.f32(i32, float) #4
declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #6

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

attributes #4 = { nounwind memory(none) }
attributes #5 = { nounwind memory(read) }
attributes #6 = { nounwind }

!llvm.module.flags = !{!1, !2, !3}
!dx.valver = !{!4}
!llvm.ident = !{!5}
!llvm.errno.tbaa = !{!6}

!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{i32 1, i32 8}
!5 = !{!"clang version 22.1.8"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!8, !8, i64 0}
!11 = !{!12, !13, i64 8}
!12 = !{!"_ZTS8Particle", !8, i64 0, !13, i64 8}
!13 = !{!"float", !8, i64 0}
!14 = !{!13, !13, i64 0}
