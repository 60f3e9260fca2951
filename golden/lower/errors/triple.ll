; golden err: lower %s
; golden option.err: lower --triple spirv-unknown-vulkan-compute %s
target triple = "dxil-pc-shadermodel6.3"
