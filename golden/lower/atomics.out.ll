target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }

@shared = internal addrspace(3) global i32 0

define i1 @main(i32 %i) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4620, i32 8 })
  %a = atomicrmw add ptr addrspace(3) @shared, i32 1 monotonic
  %b = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %buffer, i32 2, i32 %i, i32 4, i32 undef, i32 %a)
  %c.sub = sub i32 0, %b
  %c = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %buffer, i32 0, i32 %i, i32 0, i32 undef, i32 %c.sub)
  %d.op = call i32 @dx.op.atomicCompareExchange.i32(i32 79, %dx.types.Handle %buffer, i32 %i, i32 4, i32 undef, i32 %c, i32 0)
  %done = icmp eq i32 %d.op, %c
  ret i1 %done
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare i32 @dx.op.atomicBinOp.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32) #1

declare i32 @dx.op.atomicCompareExchange.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind }
