def Add { list<int> Steps = !range(0, 4, 0); }
