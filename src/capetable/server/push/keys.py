"""Encrypts a message for one browser (RFC 8291), and signs a request as this server's (VAPID, RFC 8292)."""

import base64
import json
import secrets
from typing import Final

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE: Final = ec.SECP256R1()
PUBLIC_KEY_BYTES: Final = 65
SECRET_BYTES: Final = 16
RECORD_BYTES: Final = 4096
# Messages are padded to this, so that their length tells a push service nothing.
PADDED_BYTES: Final = 1024


def new_server_key() -> str:
    return f"{ec.generate_private_key(CURVE).private_numbers().private_value:x}"


class ServerKey:
    def __init__(self, stored: str) -> None:
        self._key = ec.derive_private_key(int(stored, 16), CURVE)
        self.public = _encode(_public_bytes(self._key))

    def authorization(self, audience: str, contact: str, expires: int) -> str:
        """The value of a request's Authorization header."""
        parts = {"typ": "JWT", "alg": "ES256"}, {"aud": audience, "exp": expires, "sub": contact}
        signed = ".".join(_encode(json.dumps(part, separators=(",", ":")).encode()) for part in parts)
        r, s = decode_dss_signature(self._key.sign(signed.encode(), ec.ECDSA(SHA256())))
        return f"vapid t={signed}.{_encode(r.to_bytes(32) + s.to_bytes(32))}, k={self.public}"


def are_valid(public_key: str, secret: str) -> bool:
    """Whether a message can be encrypted for a subscription with these keys."""
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point := _decode(public_key))
        return len(point) == PUBLIC_KEY_BYTES and len(_decode(secret)) == SECRET_BYTES
    except ValueError:
        return False


def encrypt(message: bytes, public_key: str, secret: str) -> bytes:
    """A request's body in the `aes128gcm` encoding, as one record."""
    own_key, salt = ec.generate_private_key(CURVE), secrets.token_bytes(16)
    ours, theirs = _public_bytes(own_key), _decode(public_key)
    shared = own_key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs))
    material = HKDF(SHA256(), 32, _decode(secret), b"WebPush: info\0" + theirs + ours).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    # The byte 2 ends the last record's data.
    record = AESGCM(key).encrypt(nonce, (message + b"\2").ljust(PADDED_BYTES, b"\0"), None)
    return salt + RECORD_BYTES.to_bytes(4) + len(ours).to_bytes(1) + ours + record


def _public_bytes(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
