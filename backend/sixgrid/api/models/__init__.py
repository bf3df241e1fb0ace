"""The bodies of requests and answers. Their names and descriptions go into the spec."""
