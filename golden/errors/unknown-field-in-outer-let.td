class Inst { bit isBranch = false; }
let isBrnch = true in
def Jump : Inst;
