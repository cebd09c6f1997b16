"""One folder a feature. `engine/catalogue.py` lists them."""
