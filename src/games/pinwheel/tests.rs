//! Pinwheel's own tests.
