class Inst { int A = 0; int B = !add(A, 1); }
def Add : Inst { let A = B; }
