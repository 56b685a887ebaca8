"""Ed25519 signatures of receipts.

What is signed is the receipt's JSON without its `signature`, in the canonical form of RFC 8785. So a
receipt may be indented or re-encoded, and a later release that adds fields does not disturb it.
"""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

import rfc8785
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_public_key

from conclave_shared.runs.conclusion import Signature


def sign(receipt: Mapping[str, Any], key: Ed25519PrivateKey) -> Signature:
    value = b64encode(key.sign(_signed_bytes(receipt))).decode()
    return Signature(public_key=written(key.public_key()), value=value)


def is_intact(receipt: Mapping[str, Any], signature: Signature) -> bool:
    """Whether the key that the signature names signed this content. Whose key it is, is another question."""
    try:
        key, value = read_public_key(signature.public_key), b64decode(signature.value, validate=True)
        key.verify(value, _signed_bytes(receipt))
    except (InvalidSignature, ValueError):
        return False
    # Base64 has spare bits, in which a changed character would otherwise pass.
    return (signature.public_key, signature.value) == (written(key), b64encode(value).decode())


def written(key: Ed25519PublicKey) -> str:
    return b64encode(key.public_bytes_raw()).decode()


def as_pem(key: Ed25519PublicKey) -> str:
    return key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()


def read_public_key(text: str) -> Ed25519PublicKey:
    """From PEM, or from its 32 bytes in base64. Raises ValueError."""
    if "-----BEGIN" not in text:
        return Ed25519PublicKey.from_public_bytes(b64decode(text.strip(), validate=True))
    try:
        key = load_pem_public_key(text.encode())
    except UnsupportedAlgorithm as error:
        raise ValueError(error) from None
    if not isinstance(key, Ed25519PublicKey):
        raise ValueError("it is not an Ed25519 key")
    return key


def _signed_bytes(receipt: Mapping[str, Any]) -> bytes:
    return rfc8785.dumps({name: value for name, value in receipt.items() if name != "signature"})
