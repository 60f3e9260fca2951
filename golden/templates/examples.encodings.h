// Generated from tiny.td.
// A word is the instruction X when (word & MASK_X) == MATCH_X.
#pragma once

#define MATCH_NOP 0x00000000ULL
#define MASK_NOP 0x0000ffffULL

#define MATCH_SUB 0x00001001ULL
#define MASK_SUB 0x0000f007ULL
#define GET_SUB_rd(word) (((word) >> 9 & 0x7ULL) << 0)
#define GET_SUB_rs1(word) (((word) >> 6 & 0x7ULL) << 0)
#define GET_SUB_rs2(word) (((word) >> 3 & 0x7ULL) << 0)

#define MATCH_ADD 0x00001000ULL
#define MASK_ADD 0x0000f007ULL
#define GET_ADD_rd(word) (((word) >> 9 & 0x7ULL) << 0)
#define GET_ADD_rs1(word) (((word) >> 6 & 0x7ULL) << 0)
#define GET_ADD_rs2(word) (((word) >> 3 & 0x7ULL) << 0)

#define MATCH_BEQZ 0x0000c000ULL
#define MASK_BEQZ 0x0000f000ULL
#define GET_BEQZ_offset(word) (((word) >> 0 & 0x1fULL) << 1 | ((word) >> 9 & 0x7ULL) << 6)
#define GET_BEQZ_rs1(word) (((word) >> 6 & 0x7ULL) << 0)

#define FOR_EACH_INSTRUCTION(X) \
  X(NOP) \
  X(SUB) \
  X(ADD) \
  X(BEQZ)
