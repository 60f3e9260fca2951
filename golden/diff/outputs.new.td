include "support/attributes.td"
def : MergeRule<"second">;
def : MergeRule<"first">;
