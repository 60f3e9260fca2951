class Reg;
def R10 : Reg;
def R2 : Reg;

// A class looks when a def is made of it, and finds only what exists by then.
class Census<string pattern> {
  list<Reg> All = !instances<Reg>();
  list<Reg> Matching = !instances<Reg>(pattern);
}
def Before : Census<"^R">;
def F0 : Reg;
def After : Census<"0$">;

defvar Floats = !instances<Reg>("F");
def Folded { list<Reg> Found = Floats; }
