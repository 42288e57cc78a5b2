//! The machine that runs a written game: its register code, its operators and its interpreter.
//!
//! The solver and the kernel both run on it, so each operator has one definition.

pub mod code;
pub mod fault;
pub mod interpreter;
pub mod operators;
pub mod value;
