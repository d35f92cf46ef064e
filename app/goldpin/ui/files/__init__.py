"""The files of one submission on screen, the same wherever a person weighs an item."""
