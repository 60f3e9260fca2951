defvar Sizes = [8, 16];
def Add { int Size = Sizes[2]; }
