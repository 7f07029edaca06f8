"""The citation audit: do the sources that an answer cites support what it says?"""
