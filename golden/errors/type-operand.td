def Add { int Cost = !add(1, "2"); }
