//! Books, read back with qpdf and poppler.
