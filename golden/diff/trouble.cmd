# golden absent.txt: diff records.td absent.td
# golden broken.txt: diff support/broken.td records.td
# golden class.txt: diff --class Registers records.td records.new.td
