// parity records: -print-records %s
// parity json: -dump-json %s

def Integers {
  list<int> Decimal = [0, 42, +42, -42, 007];
  list<int> Hex = [0x0, 0xff, 0xFF, 0x7fffffffffffffff, 0xFFFFFFFFFFFFFFFF];
  list<int> Extremes = [9223372036854775807, -9223372036854775808];
  list<int> Truth = [true, false];
  // A binary literal is as wide as its digits.
  bits<5> Binary = 0b00101;
  int FromBinary = 0b101;
}

def Strings {
  string Empty = "";
  string Joined = "one " "two " "three";
  string Escapes = "\\ \' \" \t \n";
  string NoComment = "// /* */";
  code Code = [{
    if (x) { return "\n"; }
  }];
  // The value decides whether a field prints as `code`, not the declaration.
  string CodeInString = [{x}];
  code StringInCode = "x";
}

/* Comments /* nest */ and */ def 8BitName { int 2ndField = 2; int _ = 0; }
def Unset { bit A; bits<2> B; int C = ?; string D; list<int> E; dag F; }
