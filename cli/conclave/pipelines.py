"""The annotation pipeline that `--pipeline` names: a file, or one that the instance holds."""

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from conclave.client import Client
from conclave.errors import ConclaveError
from conclave.files import read_json
from conclave_gateway.annotations.schemas import SavedPipeline
from conclave_shared.runs.annotations import Pipeline


def read_pipeline(path: Path) -> Pipeline:
    try:
        return Pipeline.model_validate(read_json(path))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc'])) or 'file'}: {fault['msg']}" for fault in error.errors())
        raise ConclaveError(f"{path} is not a pipeline. {'; '.join(faults)}") from None


def find_pipeline(client: Client, wanted: str | None) -> SavedPipeline:
    listings = (
        client.request("GET", "/api/v1/pipelines", headers={"Accept-Language": tag}) for tag in ("en", "fr")
    )
    parse = TypeAdapter(list[SavedPipeline]).validate_json
    known = {saved.id: saved for listing in listings for saved in parse(listing.content)}
    if wanted in known:
        return known[wanted]
    named = [saved for saved in known.values() if saved.pipeline.name.casefold() == (wanted or "").casefold()]
    if len(named) == 1:
        return named[0]
    cause = f"{'Several pipelines are' if named else 'No pipeline is'} named “{wanted}”. " if wanted else ""
    choices = "".join(f"\n  {saved.id}  {saved.pipeline.name}" for saved in named or known.values())
    raise ConclaveError(f"{cause}Give --pipeline a JSON file, or one of these:{choices}")
