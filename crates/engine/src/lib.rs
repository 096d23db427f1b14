//! Search, levels, analysis and review.
