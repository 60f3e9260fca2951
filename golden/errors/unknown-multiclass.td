multiclass Forms { def rr; }
defm ADD : Form;
