multiclass Forms { def rr; }
multiclass Forms { def ri; }
