"""What tells players about the games: rule pages, words, card art and pictures."""
