"""From a stopping rule to its outcomes, and the probability that ends at each."""
