// golden one: check -I ../dxil -I ../../defs %s --allow wrong-class=Sin
// golden all: check -I ../dxil -I ../../defs %s --allow wrong-class,unknown-opcode
// golden misspelt: check -I ../dxil -I ../../defs %s --allow wrong-clas
include "support/Table.td"

let OpClass = binary in {
  def Cos : Math<12>;
  def Sin : Math<13>;
}
