class Name<int n> { string Text = !cond(!eq(n, 1): "one", !eq(n, 2): "two"); }
def Three : Name<3>;
