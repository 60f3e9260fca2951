// golden txt: emit %s --template encodings.txt.jinja=-
// golden jinja.txt: emit %s --template jinja.txt.jinja=-
class Word { bits<6> Inst; bits<3> rd; bit flag; }
def Partly : Word { let Inst = {rd{0}, flag, 1, ?, rd{2-1}}; }
def Fully : Word { let Inst = 0b001001; }
def Unset : Word;
def Wide { bits<130> Inst = 5; string Syntax = "add $rd, $rs1"; list<Word> Words = [Fully, Unset]; }
