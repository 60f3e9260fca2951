def Add { int Cost = ; }
