"""Chat dice commands in BCDice's notation: parsed, evaluated and rendered apart."""
