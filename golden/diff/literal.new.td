class Named { string Own = NAME; }
class Helper<int n> { int N = n; }
defvar shiftsTheNumbers = Helper<1>.N;
def : Named;
def Written { string Text = "anonymous_8"; }
