"""The parts of a screen on which someone weighs what others have said of an item."""
