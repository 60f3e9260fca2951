def Add { strng Name = "add"; }
