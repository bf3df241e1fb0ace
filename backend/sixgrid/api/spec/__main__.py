"""Print the OpenAPI document. `make openapi` keeps it as openapi/openapi.json."""

import json

from sixgrid.api.app import create_app
from sixgrid.settings import Settings

print(json.dumps(create_app(Settings()).openapi(), indent=2))
