def Add { int Cost = 1 @ 2; }
