"""Other libraries' trainers as adapters. Each needs the extra of its name."""
