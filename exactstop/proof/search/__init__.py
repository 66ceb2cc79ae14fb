"""The search for proofs and counterexamples. None of it is trusted: the kernel checks what it finds."""
