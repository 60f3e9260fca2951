// Generated from toy.td.
#pragma once

enum opcode {
  OP_HALT = 0x00,
  OP_ADD_REGISTER = 0x10,
  OP_ADD_IMMEDIATE = 0x11,
  OP_SUBTRACT_REGISTER = 0x12,
  OP_SUBTRACT_IMMEDIATE = 0x13,
};

static const struct {
  enum opcode opcode;
  const char *operands;
  unsigned operand_bits;
  const char *summary;
} instructions[] = {
  {OP_HALT, "", 0, "print \"done\" and stop"},
  {OP_ADD_REGISTER, "a, b", 8, "a += b"},
  {OP_ADD_IMMEDIATE, "a, n", 20, "a += n"},
  {OP_SUBTRACT_REGISTER, "a, b", 8, "a -= b"},
  {OP_SUBTRACT_IMMEDIATE, "a, n", 20, "a -= n"},
};
