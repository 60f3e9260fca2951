def ins;
def Add { string Name = !getdagname((ins 1:$src), 1); }
