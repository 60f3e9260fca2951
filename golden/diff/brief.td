// golden txt: diff -I ../../defs %s %n.new.td
// golden md: diff -I ../../defs --format markdown %s %n.new.td
include "support/brief.inc.td"
