// parity records: -print-records %s
// parity json: -dump-json %s

class Encoding<bits<4> opcode> {
  bits<3> Rd;
  bits<12> Inst;
  let Inst{11...8} = opcode;
  let Inst{7-5} = Rd;
  let Inst{0, 2} = opcode{3, 1};
  let Inst{4} = true;
}
def Open : Encoding<0b1001>;
def Closed : Encoding<6> { let Rd = 5; }
def PartlyClosed : Encoding<6> { let Rd{1} = 1; }

defvar Byte = 0b11010010;
def Slices {
  bits<4> High = Byte{7...4};
  bits<4> Reversed = Byte{4...7};
  bits<4> Hyphen = Byte{3-0};
  bits<4> Spaced = Byte{3 - 0};
  bits<4> Mixed = Byte{0, 7...6, 0};
  bit Single = Byte{1};
  bits<4> OfInteger = 0xA5{7...4};
  bits<8> Joined = { High, 0b10, ?, Single };
  bits<2> Computed = { !eq(Byte, 0), !lt(1, 2) };
}
