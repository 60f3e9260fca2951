def "a|b" { string Text = "`tick` <b>*é*</b> | \"quoted\"\n# next\t\\"; }
def "`[x](y)`";
