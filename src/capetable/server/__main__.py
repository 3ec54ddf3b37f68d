"""Print the OpenAPI description, from which the page's types are generated."""

import json

from sqlalchemy import create_engine

from capetable.server.api.app import create_app
from capetable.server.storage.store import Store

print(json.dumps(create_app(Store(create_engine("sqlite://"))).openapi()))
