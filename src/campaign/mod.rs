//! The Quartets campaign.
