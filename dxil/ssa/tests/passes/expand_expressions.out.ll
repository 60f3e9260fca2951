@shared = addrspace(3) global [4 x i32] undef

define i32 @main() {
  %1 = getelementptr inbounds i8, ptr addrspace(3) @shared, i32 4
  %2 = addrspacecast ptr addrspace(3) %1 to ptr
  store i32 1, ptr %2
  %x = load i32, ptr addrspace(3) %1
  ret i32 %x
}
