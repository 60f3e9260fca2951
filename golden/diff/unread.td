// A def that nothing reads or holds is there for a backend to find, however it was made.
class Pattern<string to> { string To = to; }
defvar unnamed = Pattern<"FAST">;
