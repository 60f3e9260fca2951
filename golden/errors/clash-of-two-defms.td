multiclass Forms { def rr; }
defm ADD : Forms;
defm ADD : Forms;
