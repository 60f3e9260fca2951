#ifdef FAST
def Add;
