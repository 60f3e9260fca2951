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
