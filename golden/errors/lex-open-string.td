def Add { string Mnemonic = "add; }
