include "support/Table.td"

def Sin : Math<13>;

multiclass Pair<int opcode> {
  def Low : Math<opcode>;
  def High : Math<!add(opcode, 1)>;
}
defm Half : Pair<12>;
