# parity inc: -gen-dxil-operation -I ../../defs ../../defs/DXIL.td
# golden md: emit ../../defs/DXIL.td --format markdown=-
# golden findings: check ../../defs/DXIL.td
