# The example of README.md.
# golden out.ll: lower ../../examples/new-operation/shader.ll --defs ../../examples/new-operation/ops.td -I ../../defs
