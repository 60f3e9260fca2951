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

@Frame.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Frame) poison
@wind = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@time = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@.str = private unnamed_addr constant [10 x i8] c"Particles\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %1, ptr @Frame.cb, align 4
  %2 = tail call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = load <2 x float>, ptr addrspace(2) @wind, align 8, !tbaa !10
  %5 = tail call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %2, i32 %3)
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %7 = load float, ptr %6, align 1, !tbaa !11
  %8 = load float, ptr addrspace(2) @time, align 4, !tbaa !14
  %9 = fmul reassoc nnan ninf nsz arcp afn float %8, %7
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %9)
  %11 = insertelement <2 x float> poison, float %10, i64 0
  %12 = shufflevector <2 x float> %11, <2 x float> poison, <2 x i32> zeroinitializer
  %13 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %12, %4
  store <2 x float> %13, ptr %5, align 1, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!dx.valver = !{!4}
!llvm.ident = !{!5}
!llvm.errno.tbaa = !{!6}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @wind, ptr addrspace(2) @time}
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
