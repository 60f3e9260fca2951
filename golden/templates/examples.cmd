# golden h: emit ../../examples/templates/toy.td --template ../../examples/templates/opcodes.h.jinja=-
# golden encodings.h: emit ../../examples/templates/tiny.td --template ../../examples/templates/encodings.h.jinja=-
