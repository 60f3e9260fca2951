def Bracket {
  bit Dash = !match("v4-i32", "[[.-.]]");
  bit NoDash = !match("v4i32", "[[.-.]]");
  bit Equivalent = !match("abc", "[[=a=]]b");
  bit Named = !match("a_b", "a[[.hyphen.][.underscore.]]b");
  bit Range = !match("b", "^[[.a.]-[.c.]]$");
  bit Closing = !match("]", "[x[.].]]");
  bit Dot = !match("a", "[[...]]");
  bit Negated = !match("-", "[^[.-.]]");
}
