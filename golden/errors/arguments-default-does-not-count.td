class Sum<list<int> terms, int total = !foldl(0, terms, sum, term, !add(sum, term))> {
  int Total = total;
}
def Three : Sum<[1, 2]>;
