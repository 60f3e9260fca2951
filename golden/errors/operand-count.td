def Add { int Cost = !sub(3, 2, 1); }
