multiclass Forms { def rr; }
def ADD : Forms;
