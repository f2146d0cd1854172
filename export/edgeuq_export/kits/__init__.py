"""What an app engineer takes: sources for each platform, and the files that go with them."""
