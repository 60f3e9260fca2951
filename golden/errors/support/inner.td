def R0 : Register;
