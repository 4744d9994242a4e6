//! Authors' lists of groups and words, as they really save them.
