"""From derivations to logical forms: templates, composition and discourse."""
