// golden err: -null-backend %s
def ins;
def outs;
def Add { dag Operands = !con((ins 1), (outs 2)); }
