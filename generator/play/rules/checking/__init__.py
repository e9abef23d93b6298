"""What can be found wrong with rules that read and compile."""
