// parity records: -print-records %s
// parity json: -dump-json %s

class Box<int n, int unused = 0> { int N = !add(n, unused); string Name = NAME; }

// Numbered as they are read, inner first, and once for equal arguments.
def Order { list<Box> Boxes = [Box<Box<1>.N, 1>, Box<2>, Box<1>]; }

// Arguments that are spelt differently make a new record.
def Spelling { list<Box> Boxes = [Box<2, 0>, Box<n = 2>]; }

// In a class, a record is made as soon as its arguments are known.
class Holder<int n> { Box Early = Box<3>; Box Late = Box<n>; }
def Held : Holder<4>;

// The arm that is not taken makes nothing, unless it was complete when read.
class Choice<bit which, int n> { Box Chosen = !if(which, Box<n>, Box<!add(n, 1)>); }
def Lazy : Choice<true, 5>;
def Eager { Box Chosen = !if(true, Box<7>, Box<8>); }

// An argument that is a field waits for the end of the def.
def Last { int Size = 9; Box OfField = Box<Size>; Box Direct = Box<10>; }
