class Shape { int Sides = 3; }
def Square : Shape { string Sides = "four"; }
