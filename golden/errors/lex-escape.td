def Add { string Path = "C:\dir"; }
