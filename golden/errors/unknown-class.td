class Register;
def R0 : Regsiter;
