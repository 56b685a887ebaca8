from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from conclave_shared.compute.pools import in_thread
from conclave_shared.runs.conclusion import Receipt
from conclave_shared.runs.signatures import sign
from conclave_shared.store.database import Session

_READ = "SELECT private_key FROM signing_key"
# Of two replicas that find no key, both get the one that was stored first.
_CREATE = """
INSERT INTO signing_key (private_key) VALUES (%(key)s)
ON CONFLICT (single) DO UPDATE SET single = true RETURNING private_key
"""


async def instance_key(session: Session) -> Ed25519PrivateKey:
    row = await session.first(_READ)
    row = row or await session.one(_CREATE, {"key": Ed25519PrivateKey.generate().private_bytes_raw()})
    return Ed25519PrivateKey.from_private_bytes(row["private_key"])


async def signed(session: Session, receipt: Receipt) -> Receipt:
    key = await instance_key(session)
    signature = await in_thread(lambda: sign(receipt.model_dump(mode="json"), key))
    return receipt.model_copy(update={"signature": signature})
