// An arm with unset bits cannot become an `int`, and is given as `!if` gives it.
class Choose<bit first> {
  bits<2> Cond = !cond(first: {1, ?}, true: 2);
  bits<2> If = !if(first, {1, ?}, 2);
}
def First : Choose<true>;
def Second : Choose<false>;
def AtOnce { bits<2> Cond = !cond(true: {1, ?}, true: 2); }
