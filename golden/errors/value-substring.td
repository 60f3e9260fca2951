def Add { string Tail = !substr("add", 4); }
