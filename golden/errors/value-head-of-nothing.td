def Add { int First = !head([]<int>); }
