"""Further questions about a scenario, each within a budget of work."""
