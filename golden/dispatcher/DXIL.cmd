# golden tables.rs: emit ../../defs/DXIL.td --format rust-tables=-
