; The six barrier modes: device 2, group 8, both 10, and 1 more to wait for the group.
define void @main() {
  call void @llvm.dx.device.memory.barrier()
  call void @llvm.dx.device.memory.barrier.with.group.sync()
  call void @llvm.dx.group.memory.barrier()
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  call void @llvm.dx.all.memory.barrier()
  call void @llvm.dx.all.memory.barrier.with.group.sync()
  ret void
}
