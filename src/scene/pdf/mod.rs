//! Scenes as PDF.
