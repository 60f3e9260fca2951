// golden err: -null-backend %s
def Add { bit Twice = !match("aa", "(a)\\1"); }
