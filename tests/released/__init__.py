"""What commit 71f167f did, which every later release must still do."""
