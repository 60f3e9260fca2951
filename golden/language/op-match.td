class Matches<string s> {
  bit Anywhere = !match(s, "dd");
  bit Anchored = !match(s, "^(add|sub)[0-9]+$");
  bit Class = !match(s, "[[:upper:]]");
  bit Counted = !match(s, "[0-9]{2,}");
  bit Escaped = !match(s, "\\.");
}
def Add : Matches<"add32">;
def Dotted : Matches<"V.add8">;

def Folded { list<bit> Results = [!match("", "^$"), !match("a]", "[]]"), !match("b", "[^b]")]; }
