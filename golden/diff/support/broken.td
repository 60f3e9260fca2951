def R0 : Register<32>;
