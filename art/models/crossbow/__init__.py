"""The first-person crossbow and its bolt.

The crossbow shoots along +Z from an origin on top of the groove at the nut. The player sees its
top and its +X side.
"""
