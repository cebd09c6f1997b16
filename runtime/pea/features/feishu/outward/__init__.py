"""What is done in Feishu in the owner's name: drafted, approved as it is shown, and done once."""
