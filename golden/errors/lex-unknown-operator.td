def Add { string Name = !strconact("a", "b"); }
