"""Runner files that state their own dependencies (PEP 723), and run in an environment of their own."""
