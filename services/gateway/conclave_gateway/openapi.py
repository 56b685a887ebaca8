"""Prints the OpenAPI document: `python -m conclave_gateway.openapi > docs/openapi.json`."""

import json

from conclave_gateway.app import create_app


def document() -> str:
    return json.dumps(create_app().openapi(), indent=1, ensure_ascii=False)


if __name__ == "__main__":
    print(document())
