include "support/attributes.td"
def : MergeRule<"first">;
def : MergeRule<"second">;
