def Add;
/* The inner /* comment */ leaves this one open.
def Sub;
