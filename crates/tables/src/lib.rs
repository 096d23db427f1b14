//! The solver and the tables of exact values.
