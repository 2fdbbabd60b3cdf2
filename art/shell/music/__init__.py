"""The music of the collection itself."""
