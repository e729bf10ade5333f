"""The referee's pages for any game, as request -> view. A host hands in all I/O."""
