"""Keep games in the data folder. Other rooms use only `GameStore` and `Places`."""
