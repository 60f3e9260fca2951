// A number after `anonymous_` counts where it is written out, and not where a def's name gave it.
class Named { string Own = NAME; }
def : Named;
def Written { string Text = "anonymous_7"; }
