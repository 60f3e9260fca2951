// A dag's arguments are resolved before its operator.
class Node<int n> { int Number = n; }
class Tree<int n> { dag Root = (Node<n> Node<!add(n, 1)>, Node<!add(n, 2)>); }
def Ten : Tree<10>;
