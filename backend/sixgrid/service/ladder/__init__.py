"""The ladder, which ranks bots by the mean score of a run of WordSwap games."""
