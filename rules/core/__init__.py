"""What every game shares: models, dice, wording, errors, odds and the session protocol."""
