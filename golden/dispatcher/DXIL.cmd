# golden rs: emit ../../defs/DXIL.td --format rust=-
