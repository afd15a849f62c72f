"""Small trainers whose options cross, each with its true equation at hand."""
