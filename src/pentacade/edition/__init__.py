"""What is published: all the games, one game, or a pack, with its title and pictures. Internal.

A site, a download and the store pictures are each made from one `Edition`.
"""
