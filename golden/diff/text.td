// golden txt: diff %s %n.new.td
// golden md: diff --format markdown %s %n.new.td
// golden json: diff --format json %s %n.new.td
def "a|b" { string Text = "plain"; }
