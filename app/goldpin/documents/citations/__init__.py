"""Finds the places that free text names, and checks what it quotes from them."""
