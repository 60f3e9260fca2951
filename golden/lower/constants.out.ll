target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.CBufRet.f64 = type { double, double }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }

define void @main(i32 %i, ptr %out) {
  %handle.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 2 }, i32 0, i1 false)
  %handle = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %handle.op, %dx.types.ResourceProperties { i32 13, i32 76 })
  %wide.op = call %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64(i32 59, %dx.types.Handle %handle, i32 1)
  %wide.op.elem0 = extractvalue %dx.types.CBufRet.f64 %wide.op, 0
  %wide.op.elem1 = extractvalue %dx.types.CBufRet.f64 %wide.op, 1
  %wide.op1 = call %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64(i32 59, %dx.types.Handle %handle, i32 2)
  %wide.op.elem02 = extractvalue %dx.types.CBufRet.f64 %wide.op1, 0
  %wide.upto0 = insertelement <3 x double> poison, double %wide.op.elem0, i64 0
  %wide.upto1 = insertelement <3 x double> %wide.upto0, double %wide.op.elem1, i64 1
  %wide = insertelement <3 x double> %wide.upto1, double %wide.op.elem02, i64 2
  store <3 x double> %wide, ptr %out
  %element.at.mul = mul i32 %i, 16
  %element.add = add i32 %element.at.mul, 48
  %element.lshr = lshr i32 %element.add, 4
  %element.op = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %handle, i32 %element.lshr)
  %element = extractvalue %dx.types.CBufRet.i32 %element.op, 0
  store i32 %element, ptr %out
  %flag.at.mul = mul i32 %i, 4
  %flag.add = add i32 %flag.at.mul, 68
  %flag.lshr = lshr i32 %flag.add, 4
  %flag.op = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %handle, i32 %flag.lshr)
  %flag.op.elem0 = extractvalue %dx.types.CBufRet.i32 %flag.op, 0
  %flag.op.elem1 = extractvalue %dx.types.CBufRet.i32 %flag.op, 1
  %flag.op.elem2 = extractvalue %dx.types.CBufRet.i32 %flag.op, 2
  %flag.op.elem3 = extractvalue %dx.types.CBufRet.i32 %flag.op, 3
  %flag.and = and i32 %flag.add, 15
  %flag.lshr3 = lshr i32 %flag.and, 2
  %flag.icmp = icmp eq i32 %flag.lshr3, 1
  %flag.icmp4 = icmp eq i32 %flag.lshr3, 2
  %flag.icmp5 = icmp eq i32 %flag.lshr3, 3
  %flag.select = select i1 %flag.icmp, i32 %flag.op.elem1, i32 %flag.op.elem0
  %flag.select6 = select i1 %flag.icmp4, i32 %flag.op.elem2, i32 %flag.select
  %flag = select i1 %flag.icmp5, i32 %flag.op.elem3, i32 %flag.select6
  store i32 %flag, ptr %out
  %bits.op = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %handle, i32 4)
  %bits.op.elem1 = extractvalue %dx.types.CBufRet.i32 %bits.op, 1
  %bits.op.elem2 = extractvalue %dx.types.CBufRet.i32 %bits.op, 2
  %bits.upto0 = insertelement <2 x i32> poison, i32 %bits.op.elem1, i64 0
  %bits.upto1 = insertelement <2 x i32> %bits.upto0, i32 %bits.op.elem2, i64 1
  %bits = bitcast <2 x i32> %bits.upto1 to <64 x i1>
  store <64 x i1> %bits, ptr %out
  %byte.op = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %handle, i32 4)
  %byte.op.elem2 = extractvalue %dx.types.CBufRet.i32 %byte.op, 2
  %byte.lshr = lshr i32 %byte.op.elem2, 8
  %byte = trunc i32 %byte.lshr to i8
  store i8 %byte, ptr %out
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64(i32, %dx.types.Handle, i32) #1

declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
