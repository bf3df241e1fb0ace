# The recommended rules, with their warnings made errors. `make contract` runs them.
extends:
  - recommended-strict
telemetry: off
rules:
  # The project has chosen no licence, so the spec names none.
  info-license: off
  info-license-strict: off
  # The word lists, the list of categories and WordSwap's numbers cannot be refused.
  # backend/tests/spec checks that every other operation has a 4xx.
  operation-4xx-response: off
