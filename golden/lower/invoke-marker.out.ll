; golden out.ll: lower %s --triple dxil-pc-shadermodel6.x-library
; A marker passes even where it is invoked.
define void @f() personality ptr null {
  invoke void @llvm.donothing() to label %a unwind label %b
a:
  ret void
b:
  %l = landingpad i32 cleanup
  ret void
}
