"""Twelve carved archers on one skeleton, with their clips and portraits."""
