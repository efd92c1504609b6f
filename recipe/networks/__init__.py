"""The PyTorch half of the recipe: it trains encoders with their heads, and exports them."""
