"""The translator's commands: they change a translation's files, and send its text out and take it back."""
