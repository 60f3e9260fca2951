def Add { int in = 1; }
