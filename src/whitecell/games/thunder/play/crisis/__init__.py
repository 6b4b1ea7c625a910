"""A crisis: one team must warn of a plan that is dealt in secret. It is ours, and not the supplement's: GT32."""
