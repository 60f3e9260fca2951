// parity records: -print-records %s
// parity json: -dump-json %s

class Operator;
def set : Operator;
def add : Operator;
def GPR;

class Pattern<Operator op, int amount> {
  dag Tree = (set GPR:$dst, (op GPR:$src, amount));
}
def AddFour : Pattern<add, 4>;

def Forms {
  dag Bare = (add);
  dag NamedOperator = (add:$sum 1, 2);
  dag NamesOnly = (add $left, ?:$right, ?);
  dag AnyValue = (add "text", [1, 2], 0b10, [{code}], Operator<>);
  dag CastOperator = (!cast<Operator>("set") GPR);
}

// A def can be named in the arguments of its own parents.
class Holds<dag d> { dag Held = d; }
def Itself : Holds<(add Itself)>;
