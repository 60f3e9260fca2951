// golden chain: explain %s Reduce1_sum_f16
// golden anonymous: explain %s Sample
// golden dotted: explain %s dx.op
// golden no-record: explain %s Sampel
// golden part-of-name: explain %s Reduce1
// golden no-field: explain %s Sample.Overlods
// golden nothing-near: explain %s Texture

def ins;
class Type<string name> { string Name = name; }
class Flag;
class Overloads<int version, list<Type> types> {
  int Version = version;
  list<Type> Types = types;
}

def Half : Type<"f16">;
def Sample {
  list<Overloads> Overloads = [Overloads<0, [Half]>, Overloads<2, [Type<"f64">]>];
  dag Operands = (ins Flag<>:$mode, 1);
}
def "dx.op";

multiclass Typed {
  foreach type = ["f16", "f32"] in
    def _ # type : Type<type>;
}
multiclass Inheriting : Typed;
multiclass Reductions { defm _sum : Inheriting; }
foreach level = 1...2 in
  defm Reduce # level : Reductions;
