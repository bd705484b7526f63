"""Which speech models the host uses, and where they come from."""
