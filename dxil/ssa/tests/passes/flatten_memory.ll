@particles = internal addrspace(3) global [8 x { float, i32 }] undef
@even = internal constant [2 x i8] c"\01\03"
@odd = internal constant [2 x i8] c"\02\04"

; An array of structs becomes an array for each field.
define void @fields(i32 %i, float %x) {
  %mass = getelementptr { float, i32 }, ptr addrspace(3) @particles, i32 %i
  store float %x, ptr addrspace(3) %mass
  %count = getelementptr i8, ptr addrspace(3) %mass, i32 12
  %old = atomicrmw add ptr addrspace(3) %count, i32 1 monotonic
  ret void
}

; Two tables that one pointer may reach become one.
define i8 @either(i1 %c, i32 %i) {
  %table = select i1 %c, ptr @even, ptr @odd
  %element = getelementptr i8, ptr %table, i32 %i
  %byte = load i8, ptr %element
  ret i8 %byte
}

; Two types at one address, reached by a byte offset.
define float @punned(i32 %i, i64 %bits) {
  %local = alloca [16 x i8]
  store i64 %bits, ptr %local
  %bytes = shl i32 %i, 2
  %word = getelementptr i8, ptr %local, i32 %bytes
  %x = load float, ptr %word
  ret float %x
}
