"""The client's verbs for libraries, as `client.libraries`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import httpx
from pydantic import RootModel

from conclave.client.options import Id
from conclave.client.transport import Patience, parsed
from conclave.errors import ConclaveError
from conclave_gateway.libraries.schemas import (
    EmbeddingQuote,
    Library,
    LibraryDocument,
    LibraryPath,
    LibraryShare,
    SharedRole,
)
from conclave_shared.documents.libraries import LibraryHits
from conclave_shared.values import Frozen

if TYPE_CHECKING:
    from conclave.client.folders import Synced

ROOT = "/api/v1/libraries"
POLL_SECONDS = 5
REFUSALS_READ = 200


class _Documents(Frozen):
    items: tuple[LibraryDocument, ...]


class Libraries:
    def __init__(self, request: Callable[..., httpx.Response]) -> None:
        self._request = request

    def all(self) -> list[Library]:
        """One's own, and those that others share."""
        return parsed(RootModel[list[Library]], self._request("GET", ROOT).content).root

    def named(self, name: str) -> list[Library]:
        """By name, in any case, or by id. One's own hides those that others share under the same name."""
        wanted = name.strip().casefold()
        fitting = [each for each in self.all() if wanted in (each.name.casefold(), str(each.id))]
        return [each for each in fitting if each.role == "owner"] or fitting

    def find(self, name: str) -> Library:
        match self.named(name):
            case [library]:
                return library
            case []:
                raise ConclaveError(f"You have no library “{name}”. See `conclave library list`.")
            case several:
                choices = ", ".join(f"{each.id} ({each.owner})" for each in several)
                raise ConclaveError(f"Several libraries are named “{name}”. Give an id: {choices}.")

    def create(self, name: str) -> Library:
        return parsed(Library, self._request("POST", ROOT, json={"name": name}).content)

    def delete(self, library_id: Id) -> None:
        self._request("DELETE", _path(library_id))

    def sync(
        self,
        library_id: Id,
        folder: Path | str,
        *,
        delete: bool = False,
        on_sent: Callable[[int, int], None] = lambda sent, total: None,
    ) -> "Synced":
        """Send the files that are new or changed. `delete` removes those that the folder no longer has."""
        from conclave.client import folders  # It loads the gateway's rules on paths, which is slow.

        listed = self._request("GET", _path(library_id, "/paths")).content
        held = {each.path: each.sha256 for each in parsed(RootModel[list[LibraryPath]], listed).root}
        synced, files = folders.compare(Path(folder), held)
        if delete and not (synced.sent or synced.unchanged):
            raise ConclaveError(f"{folder} holds no document, so nothing was deleted.")
        done = 0
        for count, archive in folders.archives(files):
            self._request("POST", _path(library_id, "/documents"), files={"file": ("sync.zip", archive)})
            on_sent(done := done + count, len(files))
        for path in synced.absent if delete else ():
            self._request("DELETE", _path(library_id, "/paths"), params={"path": path})
        return synced

    def wait(self, library_id: Id, on_progress: Callable[[Library], None] = lambda library: None) -> Library:
        """Return the library once none of its documents is being read."""
        patience = Patience()
        while True:
            with patience.attempt():
                reply = self._request("GET", _path(library_id), params={"wait": POLL_SECONDS})
                if not (library := parsed(Library, reply.content)).processing:
                    return library
                on_progress(library)

    def refused(self, library_id: Id) -> tuple[LibraryDocument, ...]:
        """The latest files that could not be read, each with its reason."""
        params = {"status": "refused", "limit": REFUSALS_READ}
        return parsed(
            _Documents, self._request("GET", _path(library_id, "/documents"), params=params).content
        ).items

    def search(self, library_id: Id, query: str, limit: int = 10) -> LibraryHits:
        reply = self._request("GET", _path(library_id, "/search"), params={"q": query, "limit": limit})
        return parsed(LibraryHits, reply.content)

    def share(self, library_id: Id, email: str | None, role: SharedRole | None) -> None:
        """With one account, or for an `email` of None with everyone. A `role` of None withdraws it."""
        shares = _path(library_id, "/shares")
        if email is None:
            self._request("PATCH", _path(library_id), json={"everyone": role})
        elif role:
            self._request("PUT", shares, json={"email": email, "role": role})
        else:
            given = parsed(RootModel[list[LibraryShare]], self._request("GET", shares).content).root
            if (share := next((each for each in given if each.email == email.strip().lower()), None)) is None:
                raise ConclaveError(f"The library is not shared with {email}.")
            self._request("DELETE", f"{shares}/{share.account_id}")

    def quote(self, library_id: Id) -> EmbeddingQuote:
        """What embedding the documents that have no vectors would cost, and where their text would go."""
        return parsed(EmbeddingQuote, self._request("GET", _path(library_id, "/embedding")).content)

    def embed(self, library_id: Id, agreed: EmbeddingQuote) -> None:
        consent = {"model": agreed.model, "documents": agreed.documents}
        self._request("POST", _path(library_id, "/embedding"), json=consent)


def _path(library_id: Id, rest: str = "") -> str:
    return f"{ROOT}/{quote(str(library_id), safe='')}{rest}"
