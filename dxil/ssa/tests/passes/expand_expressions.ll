@shared = addrspace(3) global [4 x i32] undef

define i32 @main() {
  store i32 1, ptr addrspacecast (ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @shared, i32 4) to ptr)
  %x = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @shared, i32 4)
  ret i32 %x
}
