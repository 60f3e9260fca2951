def Add { bits<4> Opcode = 16; }
