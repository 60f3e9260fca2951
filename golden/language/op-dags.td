class Operator;
def ins : Operator;
def outs : Operator;

class Dags<dag d, Operator op, list<string> names> {
  dag Con = !con(d, (ins 9:$z));
  dag Built = !dag(op, [1, ?], names);
  Operator Op = !getdagop<Operator>(d);
  dag SameOp = (!getdagop(d) 0);
  string OpName = !getdagopname(d);
  int ByIndex = !getdagarg<int>(d, 0);
  string ByName = !getdagarg<string>(d, "b");
  int OfOtherType = !getdagarg<int>(d, "b");
  string ArgName = !getdagname(d, 1);
  string NoArgName = !getdagname(d, 0);
  dag SetOp = !setdagop(d, op);
  dag SetOpName = !setdagopname(d, "renamed");
  dag SetArg = !setdagarg(d, "b", op);
  dag SetName = !setdagname(d, 0, "a");
  int Size = !size(d);
  bit Empty = !empty(d);
}
def Edited : Dags<(ins:$list 1, "two":$b), outs, ["x", "y"]>;

def Folded {
  dag FirstName = !con((ins 1), (ins:$second 2), (ins:$third));
  dag UnsetOperator = !con((? 1), (outs 2));
  dag NoNames = !dag(ins, ["a"], ?);
  dag NoValues = !dag(ins, ?, ["a", ?]);
  dag Got = (!getdagop((outs)) !getdagopname((ins:$o)), !getdagname((ins $n), 0), !getdagarg<bit>((ins 1), 0));
  dag Set = !setdagopname(!setdagop(!setdagname(!setdagarg((ins 1), 0, 2), 0, "n"), outs), "o");
}
