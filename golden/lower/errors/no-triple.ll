; golden err: lower %s
declare void @main()
