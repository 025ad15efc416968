"""xgboost's saved models: JSON and UBJSON."""
