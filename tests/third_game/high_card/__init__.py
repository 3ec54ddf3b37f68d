"""High Card, the smallest game that keeps the contract."""
