# The commands of docs/adding-an-operation.md.
# golden findings: check support/ops.td -I ../../defs
# golden out.ll: lower support/rotate.ll --defs support/ops.td -I ../../defs
# golden changes: diff ../../defs/DXIL.td support/ops.td -I ../../defs
# golden err: lower support/rotate.ll --defs support/ops.td -I ../../defs --triple dxil-pc-shadermodel6.9-vertex
