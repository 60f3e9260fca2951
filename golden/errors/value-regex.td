// golden err: -null-backend %s
def Add { bit Found = !match("add", "(a"); }
