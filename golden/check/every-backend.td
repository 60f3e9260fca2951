// golden txt: check -I ../dxil -I ../../defs %s
include "support/Table.td"
include "SearchableTable.td"

def Sin : Math<12>;

class Kind<string name> { string Name = name; }
def Plus : Kind<"a+b">;
def Else : Kind<"else">;
def First : Kind<"twice">;
def Second : Kind<"twice">;
def Kinds : GenericEnum { let FilterClass = "Kind"; let NameField = "Name"; }
