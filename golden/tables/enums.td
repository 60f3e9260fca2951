// Numbered by name in byte order, or listed in the defs' natural order with values of their own.
include "SearchableTable.td"

class Item<string name, int value> {
  string Name = name;
  int Value = value;
  bits<64> Wide = value;
  bits<3> Unset;
}
def item10 : Item<"b", -1>;
def item9 : Item<"a10", 2>;
def item2 : Item<"a9", 2>;
def other : Item<"Z", 5000000000>;

let FilterClass = "Item" in {
  def ByRecordName : GenericEnum;
  def ByName : GenericEnum { let NameField = "Name"; }
  def EmptySettings : GenericEnum { let NameField = ""; let ValueField = ""; }
  def Valued : GenericEnum { let ValueField = "Value"; }
  def FromBits : GenericEnum { let ValueField = "Wide"; }
  def FromUnsetBits : GenericEnum { let ValueField = "Unset"; }
  def Typed : GenericEnum { let UnderlyingType = "uint8_t"; }
}

class Unused;
def Empty : GenericEnum { let FilterClass = "Unused"; }
