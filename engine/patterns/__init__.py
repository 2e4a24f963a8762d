"""What is counted from confirmed verses: alignment, word order and spelling."""
