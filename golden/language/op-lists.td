class Lists<list<int> l, int n> {
  list<int> Concat = !listconcat(l, [n], l);
  list<int> Splat = !listsplat(7, n);
  list<int> Remove = !listremove(l, [n]);
  list<int> Flatten = !listflatten([l, [n]]);
  list<int> AlreadyFlat = !listflatten(l);
  int Head = !head(l);
  list<int> Tail = !tail(l);
  int Size = !size(l);
  bit Empty = !empty(l);
  list<int> Indices = !range(l);
  list<int> UpTo = !range(n);
  list<int> Stepped = !range(n, 9, 3);
}
def Several : Lists<[2, 1, 2], 2>;
def Single : Lists<[5], 0>;

def Folded {
  list<string> Concat = !listconcat(["a"], [], ["b"]);
  list<list<int>> Splat = !listsplat([1], 2);
  list<string> Remove = !listremove(["a", "b", "a"], ["a", "z"]);
  list<list<int>> OneLevel = !listflatten([[[1], [2]], [[3]]]);
  list<int> Parts = [!head([1, 2]), !size([1, 2]), !empty([]<int>)] # !tail([1, 2]);
  list<list<int>> Ranges = [!range(1, 4), !range(4, 0, -2), !range(4, 0), !range(-1)];
}
