include "support/Table.td"

foreach n = 1...14 in def work#n : DXILShaderStage;
