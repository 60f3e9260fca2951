class Inst { bit isBranch = false; }
def Jump : Inst { let isBrnch = true; }
