//! The answers of the page's Solve and Target views.
