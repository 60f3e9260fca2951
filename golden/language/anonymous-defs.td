// parity records: -print-records %s
// parity json: -dump-json %s

class Tag<string text> { string Text = text; string Name = NAME; }

// An unnamed def takes its number before the records in its arguments do.
def : Tag<Tag<"inner">.Text # " of outer">;

// The first copy keeps the number that was taken when the def was read.
foreach i = 1...3 in def : Tag<"loop " # i>;

// A number is spent even where no record is made.
if false then def : Tag<"never">;

multiclass Pair<string text> {
  def : Tag<text # " unnamed">;
  def _named : Tag<text # " named">;
}
defm A : Pair<"A">;
defm : Pair<"unnamed defm">;

multiclass Nested { defm : Pair<"nested">; }
defm B : Nested;
defm C : Nested;
