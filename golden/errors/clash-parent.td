class Inst;
class Load : Inst;
def LD : Load, Inst;
