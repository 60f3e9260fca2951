multiclass Forms { def rr; }
def ADDrr;
defm ADD : Forms;
