include "Op.td"
def Add : Op;
