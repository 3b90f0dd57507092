"""One suit on its own, with free entries: exact chances and best lines."""
