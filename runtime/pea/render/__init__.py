"""One message structure, turned into text or a card in the owner's language."""
