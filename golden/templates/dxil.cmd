# golden txt: emit ../../defs/DXIL.td --template dxil.txt.jinja=-
