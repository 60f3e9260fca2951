defvar Suffix = "_value";
def Reg;

class Pasted<string text, int number, list<int> numbers> {
  string Strings = text # "!" # text;
  string Number = "r" # number;
  string NumberFirst = number # text;
  string Record = Reg # "s";
  string Trailing = number #;
  list<int> Lists = numbers # [3] # numbers;
}
def Values : Pasted<"hi", 7, [1, 2]>;

// To the right of `#`, and anywhere in a name, a global is read as its own spelling.
def Global # Suffix {
  string Both = Suffix # Suffix;
  string Undeclared = "a" # b;
}
foreach i = [1] in def Loop # i # _ # !add(i, 1);
def !strconcat("Com", "puted");
def "with space";
def "";
