// Rows that differ only in case are equal to the sort, which is not stable past 16 rows.
include "SearchableTable.td"

class Word<string text> { string Text = text; }

foreach first = ["a", "A", "b"] in
  foreach second = ["c", "C"] in
    foreach third = ["d", "D", "e", "E"] in
      def : Word<first # second # third>;

def Words : GenericTable {
  let FilterClass = "Word";
  let Fields = ["Text"];
}

// The primary key is applied after that, and keeps the order of rows with equal keys.
class Keyed<string text, bits<1> key> { string Text = text; bits<1> Key = key; }
foreach round = 1...4 in
  foreach key = [1, 0] in
    foreach text = ["a", "b", "A"] in
      def : Keyed<text, key>;

def KeyedWords : GenericTable {
  let FilterClass = "Keyed";
  let Fields = ["Text", "Key"];
  let PrimaryKey = ["Key"];
  let PrimaryKeyName = "lookupKeyed";
}
