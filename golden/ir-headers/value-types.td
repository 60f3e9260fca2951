// parity inc: -gen-vt %s
// golden float.err: -gen-vt -DFLOAT %s
// golden tuple.err: -gen-vt -DTUPLE %s
// rejects unset.err: -gen-vt -DUNSET %s
class ValueType<int size> {
  string LLVMName = NAME;
  int Size = size;
  int nElem = 1;
  int NF = 0;
  ValueType ElementType = ?;
  bit isNormalValueType = true;
  bit isOverloaded = false;
  bit isInteger = false;
  bit isFP = false;
  bit isVector = false;
  bit isScalable = false;
  bit isRISCVVecTuple = false;
  bit isCheriCapability = false;
}
class Vector<int lanes, ValueType element> : ValueType<!mul(lanes, element.Size)> {
  let nElem = lanes;
  let ElementType = element;
  let isVector = true;
  let isInteger = element.isInteger;
  let isFP = element.isFP;
}

let LLVMName = "Other" in def OtherVT : ValueType<0>;
let isInteger = true in {
  def i8 : ValueType<8>;
  def i1 : ValueType<1>;
  def odd : ValueType<7>;
}
let isFP = true in {
  def bf16 : ValueType<16>;
  foreach size = [16, 32, 64, 80, 128] in def f#size : ValueType<size>;
  def ppcf128 : ValueType<128>;
}
def v4odd : Vector<4, odd>;
def v2bf16 : Vector<2, bf16>;
let isScalable = true in {
  def nxv8i8 : Vector<8, i8>;
  def nxv2f64 : Vector<2, f64>;
}
let isRISCVVecTuple = true, NF = 3, ElementType = i8 in def triple : ValueType<96>;
let isCheriCapability = true in def c64 : ValueType<64>;
class VTAny : ValueType<0>;
let isOverloaded = true, isNormalValueType = false in def Any : VTAny;

#ifdef FLOAT
let isFP = true in def f8 : ValueType<8>;
#endif
#ifdef TUPLE
let isRISCVVecTuple = true in def hollow : ValueType<8>;
#endif
#ifdef UNSET
def vague : ValueType<8> { let isCheriCapability = ?; }
#endif
