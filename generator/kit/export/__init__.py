"""Other programs' formats: print shops, virtual tables, cutting machines and zip."""
