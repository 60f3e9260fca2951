// rejects no-class.err: -gen-searchable-tables -I ../../defs -DNO_CLASS %s
// rejects no-rows.err: -gen-searchable-tables -I ../../defs -DNO_ROWS %s
// rejects no-field.err: -gen-searchable-tables -I ../../defs -DNO_FIELD %s
// rejects unset.err: -gen-searchable-tables -I ../../defs -DUNSET %s
// rejects int.err: -gen-searchable-tables -I ../../defs -DINT %s
// rejects untyped-def.err: -gen-searchable-tables -I ../../defs -DUNTYPED_DEF %s
// rejects type-of.err: -gen-searchable-tables -I ../../defs -DTYPE_OF %s
// rejects not-in-enum.err: -gen-searchable-tables -I ../../defs -DNOT_IN_ENUM %s
// rejects mixed.err: -gen-searchable-tables -I ../../defs -DMIXED %s
// rejects filter.err: -gen-searchable-tables -I ../../defs -DFILTER %s
// rejects key-field.err: -gen-searchable-tables -I ../../defs -DKEY_FIELD %s
// rejects string-key.err: -gen-searchable-tables -I ../../defs -DSTRING_KEY %s
// rejects wide-key.err: -gen-searchable-tables -I ../../defs -DWIDE_KEY %s
// rejects early-out.err: -gen-searchable-tables -I ../../defs -DEARLY_OUT %s
// golden wide-rust.err: emit -I ../../defs -DWIDE %s --format rust=-
// golden underlying.err: emit -I ../../defs -DUNDERLYING %s --format rust=-
// golden no-classes.err: -gen-searchable-tables support/intrinsic.td
include "SearchableTable.td"

class Color<int value> { int Value = value; }
class Warm<int value> : Color<value>;
def Red : Warm<300>;
def Blue : Color<2>;
def WarmColors : GenericEnum {
  let FilterClass = "Warm";
  let ValueField = "Value";
#ifdef UNDERLYING
  let UnderlyingType = "uint8_t";
#endif
}

class Paint<Color color> {
  string Name = NAME;
  Color Tint = color;
  int Price = 3;
  bits<65> Recipe = 1;
  bits<2> Gloss = {1, ?};
}
def Sky : Paint<Blue> { bits<2> Coats = 1; }
def Wine : Paint<Red> { bits<3> Coats = 1; }
class Varnish;

def Paints : GenericTable {
  let FilterClass = "Paint";
  let Fields = ["Name"];
  let PrimaryKeyName = "lookupPaint";
#ifdef NO_CLASS
  let FilterClass = "Pant";
#endif
#ifdef NO_ROWS
  let FilterClass = "Varnish";
#endif
#ifdef NO_FIELD
  let Fields = ["Nam"];
#endif
#ifdef UNSET
  let Fields = ["Gloss"];
#endif
#ifdef INT
  let Fields = ["Name", "Price"];
#endif
#ifdef UNTYPED_DEF
  let Fields = ["Name", "Tint"];
#endif
#ifdef TYPE_OF
  let Fields = ["Tint"];
  string TypeOf_Tint = "WarmColor";
#endif
#ifdef NOT_IN_ENUM
  let Fields = ["Name", "Tint"];
  string TypeOf_Tint = "WarmColors";
#endif
#ifdef MIXED
  let Fields = ["Coats"];
#endif
#ifdef FILTER
  let FilterClassField = "Price";
#endif
#ifdef KEY_FIELD
  let PrimaryKey = ["Names"];
#endif
#ifdef STRING_KEY
  let PrimaryKey = ["Name"];
#endif
#ifdef WIDE
  let Fields = ["Recipe"];
#endif
#ifdef WIDE_KEY
  let Fields = ["Recipe"];
  let PrimaryKey = ["Recipe"];
#endif
}

#ifdef EARLY_OUT
def paintByName : SearchIndex {
  let Table = Paints;
  let Key = ["Name"];
  let EarlyOut = true;
}
#endif
