// golden txt: diff -I ../dxil -I ../../defs %s %n.new.td
// golden md: diff -I ../dxil -I ../../defs %s %n.new.td --format markdown
// golden json: diff -I ../dxil -I ../../defs %s %n.new.td --format json
include "support/Table.td"

def Abs : Math<6>;
def Cos : Math<12>;
def Sin : Math<13>;
def Tan : Math<15> { let Doc = "Tangent."; }
