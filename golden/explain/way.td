// golden bits: explain %s Add.Flags
// golden range: explain %s Add.Flags{9-8}
// golden partly-known: explain %s Add.Inst
// golden fields: explain %s Add.Form.Value
// golden element: explain %s Add.Forms[1].Value{1-0}
// golden cond: explain %s Add.Unit
// golden many: explain %s Wide.All
// golden class: explain %s Instruction
// golden multiclass: explain %s Sizes
// golden no-bits: explain %s Add.Flags{40}
// golden no-fields: explain %s Add.Unit.Name

class Format<bits<3> value> { bits<3> Value = value; }
def Register : Format<5>;
def Memory : Format<6>;

class Instruction<Format form, int size = 4> {
  Format Form = form;
  list<Format> Forms = [form, Memory];
  bit MayTrap = 0;
  bits<32> Flags = 0;
  let Flags{2-0} = Form.Value;
  let Flags{4} = MayTrap;
  let Flags{9-8} = !if(!gt(size, 4), 3, 1);
  string Unit = !cond(!eq(size, 1) : "byte", !eq(size, 8) : "wide", true : "word");
  bits<5> rd;
  bits<16> Inst = ?;
  let Inst{15-12} = 0b1010;
  let Inst{11-7} = rd;
}
class Trapping<Format form> : Instruction<form> { let MayTrap = 1; }

def Add : Instruction<Register, 8> { let Flags{4} = 1; }

multiclass Sizes<Format form = Register> {
  def _b : Instruction<form, 1>;
  def _w : Instruction<form>;
}
defm Load : Sizes<Memory>;
defm Move : Sizes;

def Wide {
  bit a = 1; bit b = 0; bit c = 1; bit d = 0; bit e = 1; bit f = 0; bit g = 1;
  bits<7> All;
  let All{6-3} = {a, b, c, d};
  let All{2-0} = {e, f, g};
}
