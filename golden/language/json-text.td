// parity json: -dump-json %s

def "quote\"d" {
  string Escapes = "\\ \" \t \n /";
  string Accents = "é 漢 😀";
  list<list<string>> Nested = [["a"], []];
  int Unset;
  field int Variable = Unset;
  field int Expression = !add(Unset, 1);
  bits<2> Low;
  bits<3> Bits = { Low, 1 };
}
