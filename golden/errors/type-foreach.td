foreach i = "abc" in def;
