def ops;
class Inst { list<int> Uses = [1]; string Asm = "op"; dag Ins = (ops 1:$a); list<int> Unset; }
class Extended<list<int> more> : Inst { let append Uses = more; }

def InBody : Extended<[2]> {
  let prepend Uses = [0];
  let append Asm = " $a";
  let prepend Ins = (ops 0:$z);
  let append Unset = [9];
}

let append Uses = [2], prepend Asm = "v" in
  let append Uses = [3] in
    def Around : Inst;

multiclass Pair { def _a : Inst; def _b : Extended<[5]>; }
let append Uses = [6] in defm P : Pair;

// Both words are still names.
class Words { list<int> append = [1]; int prepend = 0; }
def Contextual : Words { let append append = [2]; let prepend = 3; }
