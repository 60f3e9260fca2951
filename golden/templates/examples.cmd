# golden h: emit ../../examples/templates/toy.td --template ../../examples/templates/opcodes.h.jinja=-
