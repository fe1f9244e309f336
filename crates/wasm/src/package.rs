//! The functions of the npm package.
