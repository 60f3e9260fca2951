defvar Flat = !listflatten([]<list<int>>);
