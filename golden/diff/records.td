// golden txt: diff %s %n.new.td
// golden md: diff --format markdown %s %n.new.td
// golden json: diff --format json %s %n.new.td
// golden class.txt: diff --class Register %s %n.new.td
class Register<int size> { int Size = size; bit Reserved = 0; }
class Volatile;
def R0 : Register<32>;
def R1 : Register<32>;
def Flags : Register<8>;

def Core { int Width = 2; string Vendor = "acme"; bits<4> Stages = 5; }
