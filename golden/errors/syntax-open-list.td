def Add { list<int> Sizes = [1, 2; }
