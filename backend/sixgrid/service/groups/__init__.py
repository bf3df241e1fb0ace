"""Groups: leagues, whose members compare their dailies, and classes, whose pupils have cards."""
