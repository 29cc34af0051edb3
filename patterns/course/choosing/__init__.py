"""Which pattern to build, and what each would cost."""
