"""What people may say, and what the host answers."""
