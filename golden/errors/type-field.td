def Add { int Cost = "cheap"; }
