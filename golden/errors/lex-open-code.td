def Add { code Body = [{ return a + b; }
