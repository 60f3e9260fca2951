class Strings<string s, list<string> words, list<int> numbers> {
  string Concat = !strconcat(s, "-", s);
  string Words = !interleave(words, s);
  string Numbers = !interleave(numbers, ", ");
  string Rest = !substr(s, 2);
  string Middle = !substr(s, 1, 3);
  int Find = !find(s, "an");
  int FindFrom = !find(s, "an", 2);
  string Subst = !subst("an", "AN", s);
  string Lower = !tolower(s);
  string Upper = !toupper(s);
  int Size = !size(s);
  bit Empty = !empty(s);
}
def Banana : Strings<"Banana", ["<", ">"], [1, -2]>;
def Short : Strings<"xy", [], []>;

def Folded {
  string Concat = !strconcat("a", "b", "c");
  string StaysCode = !strconcat("a", [{b}]);
  string Bits = !interleave([0b10, 0b11], "");
  list<string> Substr = [!substr("abc", 3), !substr("abc", 1, 99)];
  list<int> Find = [!find("abc", "z"), !find("abc", ""), !find("abc", "c", 3)];
  string NotRescanned = !subst("a", "aa", "aba");
  string Case = !tolower("A1") # !toupper("b_");
  list<int> Sizes = [!size(""), !empty("")];
}
