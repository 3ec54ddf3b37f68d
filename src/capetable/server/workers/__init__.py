"""Work that is too slow for the event loop: searches, reviews, deck trials and printing, in other processes."""
