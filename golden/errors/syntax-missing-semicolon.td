class Inst {
  int Size = 4
  int Cost = 1;
}
