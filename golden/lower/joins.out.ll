target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }

define float @main(i1 %c, i32 %n) {
entry:
  %first.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 3, i32 0, i8 0 }, i32 2, i1 false)
  %first = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %first.op, %dx.types.ResourceProperties { i32 12, i32 16 })
  %second.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 3, i32 0, i8 0 }, i32 3, i1 false)
  %second = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %second.op, %dx.types.ResourceProperties { i32 12, i32 16 })
  %either.select = select i1 %c, i32 0, i32 1
  br label %loop

done:
  %sum = fadd float %value, %last
  ret float %sum

loop:
  %at.phi = phi i32 [ %either.select, %entry ], [ %at.phi, %loop ]
  %at.phi1 = phi i32 [ %n, %entry ], [ %at.phi1, %loop ]
  %at.phi2 = phi i32 [ 0, %entry ], [ %next.add, %loop ]
  %value.add = add i32 %at.phi, 2
  %value.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 3, i32 0, i8 0 }, i32 %value.add, i1 true)
  %value.op3 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %value.op, %dx.types.ResourceProperties { i32 12, i32 16 })
  %value.op4 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %value.op3, i32 %at.phi1, i32 %at.phi2, i8 1, i32 4)
  %value = extractvalue %dx.types.ResRet.f32 %value.op4, 0
  %next.add = add i32 %at.phi2, 4
  %last.add = add i32 %at.phi2, 4
  %last.op = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %value.op3, i32 %at.phi1, i32 %last.add, i8 1, i32 4)
  %last = extractvalue %dx.types.ResRet.f32 %last.op, 0
  %more = fcmp olt float %value, %last
  br i1 %more, label %loop, label %done
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
