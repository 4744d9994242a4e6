//! Runs the `puzzlefolio` command and library as their users do: a module a feature.

mod book;
mod commands;
mod conformance;
mod dailies;
mod faults;
mod frames;
mod fuzz;
mod guides;
mod html;
mod input;
mod lists;
mod lock;
mod manual;
mod player;
mod sandbox;
mod serve;
mod site;
mod words;
