"""The best AA plot and the best briefing."""
