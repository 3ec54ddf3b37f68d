"""Print the OpenAPI description, from which the page's types are generated."""

import json

from sqlalchemy import create_engine

from capetable.server.app import create_app
from capetable.server.store import Store

print(json.dumps(create_app(Store(create_engine("sqlite://"))).openapi()))
