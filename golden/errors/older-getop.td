def plus;
defvar Operator = !getop((plus 1, 2));
