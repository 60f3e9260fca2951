// Every way of searching. tests/cli/tables/ also runs both outputs and compares their answers.
// parity inc: -gen-searchable-tables -I ../../defs %s
// golden rs: emit -I ../../defs %s --format rust=-

include "SearchableTable.td"

class Bank<int number> { int Number = number; }
def Bank : GenericEnum {
  let FilterClass = "Bank";
  let ValueField = "Number";
}
def General : Bank<0>;
def Integer : Bank<0>;
def Float : Bank<1>;
def Control : Bank<7>;

class Register<string name, Bank bank, bits<8> encoding, bits<4> slot> {
  string Name = name;
  Bank Home = bank;
  bits<8> Encoding = encoding;
  bits<4> Slot = slot;
  bit IsControl = !eq(bank, Control);
  code Width = [{8 * 4}];
}
def : Register<"zero", General, 16, 5>;
def : Register<"r0", Integer, 16, 2>;
def : Register<"R0", Float, 40, 7>;
def : Register<"r_1", General, 17, 3>;
def : Register<"ra", Integer, 200, 8>;
def : Register<"f1", Float, 17, 4>;
def : Register<"status", Control, 90, 6>;
def : Register<"STATUS", Control, 91, 9> { let Width = [{64}]; }

class RegisterTable : GenericTable {
  let FilterClass = "Register";
  let Fields = ["Name", "Home", "Encoding", "Slot", "IsControl", "Width"];
  string TypeOf_Home = "Bank";
}

def Registers : RegisterTable {
  let PrimaryKey = ["Encoding"];
  let PrimaryKeyName = "registersByEncoding";
  let PrimaryKeyReturnRange = true;
}
let Table = Registers in {
  def registerByName : SearchIndex { let Key = ["Name"]; }
  def registerByBankAndName : SearchIndex { let Key = ["Home", "Name"]; }
  def registerBySlot : SearchIndex { let Key = ["Slot"]; }
  def registerByEncodingAndKind : SearchIndex {
    let Key = ["Encoding", "IsControl"];
    let EarlyOut = true;
  }
}

def ControlRegisters : RegisterTable {
  let FilterClassField = "IsControl";
  let PrimaryKey = ["Encoding"];
  let PrimaryKeyName = "controlByEncoding";
}

def Banked : RegisterTable {
  let PrimaryKey = ["Home", "Encoding"];
  let PrimaryKeyName = "bankedByEncoding";
  let PrimaryKeyEarlyOut = true;
}
