"""What playtesters sent back, as a report for the designer."""
