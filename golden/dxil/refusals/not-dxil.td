def NotDXIL;
