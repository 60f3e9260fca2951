// A case that is not needed still resolves the fields that it names, which numbers their defs.
class Id<int n> { int Value = n; }

class Direct {
  int Base = 1;
  int Chosen = 0;
  int Early = Id<Base>.Value;
  int Late = Id<!add(Base, 1)>.Value;
  let Chosen = !cond(!eq(Base, 1): 5, !eq(Late, 2): 6);
}
def A : Direct;

// The call stands in a body that only its own variable can change.
class InLoop {
  list<int> Bases = [10];
  int Chosen = 0;
  list<Id> Early = !foreach(n, Bases, Id<n>);
  list<Id> Late = !foreach(n, Bases, Id<!add(n, 1)>);
  let Chosen = !cond(!eq(Bases[0], 10): 5, !empty(Late): 6);
}
def B : InLoop;

// With no call anywhere, nothing shows whether the later cases were resolved.
class Plain {
  int Base = 1;
  int Chosen = !cond(!eq(Base, 0): 4, !eq(Base, 1): 5, !eq(Base, 2): 6, true: 7);
}
def C : Plain;
