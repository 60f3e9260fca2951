def Add;
def Sub;
def Add;
