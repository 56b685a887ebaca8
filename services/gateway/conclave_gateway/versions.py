"""Keeps one save from erasing another. A read gives an `ETag`; a save that sends it as `If-Match` is
refused if the object has changed since. A save that sends none always goes through."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Header, Response
from pydantic import BaseModel

from conclave_gateway.notices import CHANGED_MEANWHILE
from conclave_gateway.problems import Refusal

V = TypeVar("V", bound=BaseModel)


def version_of(value: BaseModel) -> str:
    return hashlib.sha256(value.model_dump_json().encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Versions:
    response: Response
    expected: str | None = None

    def check(self, current: BaseModel) -> None:
        """Call it under the lock that the save takes. A proxy that compresses may have weakened the tag."""
        tags = {tag.strip().removeprefix("W/").strip('"') for tag in (self.expected or "*").split(",")}
        if tags.isdisjoint(("*", version_of(current))):
            raise Refusal(412, CHANGED_MEANWHILE())

    def shown(self, value: V) -> V:
        self.response.headers.update({"ETag": f'"{version_of(value)}"', "Cache-Control": "no-store"})
        return value


async def _reading(response: Response) -> Versions:
    return Versions(response)


async def _saving(response: Response, if_match: Annotated[str | None, Header()] = None) -> Versions:
    return Versions(response, if_match)


ReadVersion = Annotated[Versions, Depends(_reading)]
SavedVersion = Annotated[Versions, Depends(_saving)]
