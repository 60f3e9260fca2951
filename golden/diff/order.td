// golden txt: diff %s %n.new.td
// golden counted.txt: diff --order %s %n.new.td
// golden json: diff --order --format json %s %n.new.td
class Pattern<string from, string to> { string From = from; string To = to; }
def : Pattern<"add", "FAST">;
def : Pattern<"add", "SLOW">;
foreach i = 0...3 in def A#i;
foreach i = 0...5 in def B#i;
