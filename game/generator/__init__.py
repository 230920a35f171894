"""Makes cases: evening, claims, files, proof, prose."""
