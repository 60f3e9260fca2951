def Add {
  int Cost = 1;
