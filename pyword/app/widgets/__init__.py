"""Draw tiles, boards, keys, lists and figures. The widgets know nothing of records."""
