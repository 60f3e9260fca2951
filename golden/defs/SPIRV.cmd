# parity inc: -gen-searchable-tables -I ../../defs ../../defs/SPIRV.td
# golden rs: emit ../../defs/SPIRV.td --format rust=-
