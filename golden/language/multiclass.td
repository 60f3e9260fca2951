// parity records: -print-records %s
// parity json: -dump-json %s

class Inst<int width> { int Width = width; string Name = NAME; }
class Tagged<string tag> { string Tag = tag; }

multiclass Forms<int width> {
  def rr : Inst<width>;
  def Prefix # NAME : Inst<width>;
  def NAME : Inst<width> { Inst Sibling = !cast<Inst>(NAME # "rr"); }
}
multiclass Widths<int base> {
  defm _narrow : Forms<base>;
  defm _wide : Forms<!mul(base, 2)>, Tagged<"wide">;
}
multiclass Extra { def _extra : Inst<0>; }
multiclass Extended<int base> : Forms<!add(base, 1)>, Extra { def _own : Inst<base>; }
multiclass Bodiless : Extra;

defm ADD : Widths<8>;
defm SUB : Extended<1>;
defm MUL : Forms<4>, Bodiless, Tagged<"mul">;
defm "" : Extra;
