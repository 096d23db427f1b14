//! Tests of the solver and the tables through their public interface.

mod convert;
mod damage;
mod plain;
mod solving;
mod support;
mod values;
mod verify;
