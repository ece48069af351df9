//! Loads a level, and takes the fingerprint by which the records recognise it.

pub mod fingerprint;
pub mod load;
