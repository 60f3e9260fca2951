// parity txt: -print-sets %s
// rejects operator.err: -print-sets -DOPERATOR %s
// rejects element.err: -print-sets -DELEMENT %s
// rejects name.err: -print-sets -DNAME %s
// golden stride.err: -print-sets -DSTRIDE %s
class Set<dag elements> { dag Elements = elements; }
foreach name = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave",
                "sequence", "rotate", "r0a", "r0b"] in
  def name;
foreach i = 0...5 in def r#i;

def All : Set<(sequence "r%u", 0, 5)>;
def Down : Set<(sequence "r%d", 5, 0, 2)>;
def Padded : Set<(sequence "r%02x", 10, 11)>;
def Union : Set<(add r4, [r1, r4], Down)>;
def Less : Set<(sub All, Down, r0)>;
def Both : Set<(and Union, (shl All, 3))>;
def Turned : Set<(interleave (rotl (trunc All, 3), -1), (rotr (decimate Down, 2), 7))>;
def Itself : Set<(add r1, Itself, r2)>;
#ifdef OPERATOR
def Wrong : Set<(add r0, (rotate All, 1))>;
#endif
#ifdef ELEMENT
def Wrong : Set<(add r0, 1)>;
#endif
#ifdef NAME
def Wrong : Set<(sequence "r%u", 4, 6)>;
#endif
#ifdef STRIDE
def Wrong : Set<(sequence "r%u", 0, 1, 0)>;
#endif
