//! Rules: predictor.
