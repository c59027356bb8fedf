//! Wire types: predictor.
