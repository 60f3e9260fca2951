// golden inc: -gen-searchable-tables -I ../../defs %s
include "SearchableTable.td"
include "support/target.td"

class TargetSpecializedStandardPseudoInstruction : Instruction;
class Listed : Instruction { Instruction Self = !cast<Instruction>(NAME); }

// `Beta` has no number of its own, so the other two are consecutive and need no search.
def Alpha : Listed;
def Beta : TargetSpecializedStandardPseudoInstruction;
def Gamma : Listed;

def Rows : GenericTable {
  let FilterClass = "Listed";
  let Fields = ["Self"];
  let PrimaryKey = ["Self"];
  let PrimaryKeyName = "find";
}
