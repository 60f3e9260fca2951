def Add { bits<4> Opcode = 0b101; }
