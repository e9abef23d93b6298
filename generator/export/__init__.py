"""Other programs' formats: print shops, virtual tables and zip."""
