// The value shares its halves, so it is small to keep and far too large to print.
def op;
class Tree<int leaf> { dag Root = !foldl((op leaf), !range(60), half, _, (op half, half)); }
