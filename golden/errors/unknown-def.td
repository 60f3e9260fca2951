class Register;
def StackPointer : Register;
def Push { Register Base = StakPointer; }
