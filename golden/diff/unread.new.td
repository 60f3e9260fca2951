class Pattern<string to> { string To = to; }
defvar unnamed = Pattern<"SLOW">;
