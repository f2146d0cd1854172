"""The rules of a monitor: its states, its episodes, and how its time was spent."""
