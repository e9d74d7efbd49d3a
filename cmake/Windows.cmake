# What a build for Windows adds to a game.
