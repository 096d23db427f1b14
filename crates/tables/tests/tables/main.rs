//! Tests of the solver and the tables through their public interface.

mod damage;
mod plain;
mod solving;
mod support;
mod values;
