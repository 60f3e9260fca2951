def ins;
def Add { int Source = !getdagarg<int>((ins 1:$src), "dst"); }
