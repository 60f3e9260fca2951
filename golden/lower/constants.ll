%Members = type <{ float, target("dx.Padding", 12), <3 x double>, target("dx.Padding", 8), <{ [1 x <{ i32, target("dx.Padding", 12) }>], i32 }>, <2 x i32> }>

@Members.cb = global target("dx.CBuffer", %Members) poison
@wide = external hidden addrspace(2) global <3 x double>
@array = external hidden addrspace(2) global <{ [1 x <{ i32, target("dx.Padding", 12) }>], i32 }>
@flags = external hidden addrspace(2) global <2 x i32>
@llvm.compiler.used = appending global [1 x ptr] [ptr @Members.cb], section "llvm.metadata"

define void @main(i32 %i, ptr %out) {
  %handle = call target("dx.CBuffer", %Members) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Members) %handle, ptr @Members.cb
  ; Over two rows.
  %wide = load <3 x double>, ptr addrspace(2) @wide
  store <3 x double> %wide, ptr %out
  ; A computed row.
  %element.at = getelementptr <{ i32, target("dx.Padding", 12) }>, ptr addrspace(2) @array, i32 %i
  %element = load i32, ptr addrspace(2) %element.at
  store i32 %element, ptr %out
  ; A computed lane.
  %flag.at = getelementptr i32, ptr addrspace(2) @flags, i32 %i
  %flag = load i32, ptr addrspace(2) %flag.at
  store i32 %flag, ptr %out
  ; The optimiser reads Booleans as bits.
  %bits = load <64 x i1>, ptr addrspace(2) @flags
  store <64 x i1> %bits, ptr %out
  %byte = load i8, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @flags, i32 5)
  store i8 %byte, ptr %out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @Members.cb, null, ptr addrspace(2) @wide, ptr addrspace(2) @array, ptr addrspace(2) @flags}
