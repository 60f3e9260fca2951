def Add { int Cost = 99999999999999999999; }
