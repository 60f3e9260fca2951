# golden stat.txt: diff --stat base-class.td base-class.new.td
# golden stat.md: diff --stat --format markdown base-class.td base-class.new.td
# golden stat.json: diff --stat --format json base-class.td base-class.new.td
# golden record.txt: diff --record Op50? base-class.td base-class.new.td
# golden field.txt: diff --field Num* base-class.td base-class.new.td
# golden nested.txt: diff --field Cycles values.td values.new.td
# golden ignored.txt: diff --ignore-field Latency,Ports base-class.td base-class.new.td
# golden unchanged.txt: diff --record Op1 --field Number base-class.td base-class.new.td
# golden misspelt.txt: diff --record op1 base-class.td base-class.new.td
# golden sides.txt: diff --old-include support/old --new-include support/new support/user.td support/user.td
