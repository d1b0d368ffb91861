"""What every route shares: parsing, errors, language, limits and the OpenAPI document."""
