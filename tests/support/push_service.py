"""A stand-in for a push service and for the browsers behind it, on 127.0.0.1. It checks and decrypts each message."""

import base64
import hmac
import json
import queue
import re
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from serving import TIMEOUT

from capetable.tables.table import now

CURVE = ec.SECP256R1()


def from_base64(text):
    return base64.urlsafe_b64decode(text + "==")


def to_base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def public_bytes(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(body, key, secret):
    def derive(salt, material, info):
        return hmac.digest(hmac.digest(salt, material, "sha256"), info + b"\1", "sha256")

    salt, record_size, senders, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    assert (body[20], len(record) < record_size, len(body) <= 4096) == (65, True, True)
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, senders))
    material = derive(secret, shared, b"WebPush: info\0" + public_bytes(key) + senders)
    cipher = AESGCM(derive(salt, material, b"Content-Encoding: aes128gcm\0")[:16])
    padded = cipher.decrypt(derive(salt, material, b"Content-Encoding: nonce\0")[:12], record, None).rstrip(b"\0")
    assert padded[-1] == 2
    return padded[:-1]


def verified_claims(authorization, server_key):
    header, claims, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+)\.(.+), k=(.+)", authorization).groups()
    assert (key, json.loads(from_base64(header))["alg"]) == (server_key, "ES256")
    numbers = from_base64(signature)
    signature = encode_dss_signature(int.from_bytes(numbers[:32]), int.from_bytes(numbers[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, from_base64(key))
    public.verify(signature, f"{header}.{claims}".encode(), ec.ECDSA(SHA256()))
    return json.loads(from_base64(claims))


class Inbox:
    """One browser's subscription. `answers` holds the statuses and headers that come before the usual 201."""

    def __init__(self, origin, server_key):
        self._origin, self._server_key = origin, server_key
        self._key, self._secret = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.path = f"/push/{secrets.token_hex(8)}?token=a%2Bb"
        keys = {"p256dh": to_base64(public_bytes(self._key)), "auth": to_base64(self._secret)}
        self.subscription = {"endpoint": origin + self.path, "keys": keys}
        self.answers = []
        self.requests = queue.Queue()

    def next(self):
        """Waits for a message, and gives its fields with the request's headers and size."""
        headers, body = self.requests.get(timeout=TIMEOUT)
        claims = verified_claims(headers["Authorization"], self._server_key)
        assert (claims["aud"], headers["Content-Encoding"]) == (self._origin, "aes128gcm")
        assert 0 < claims["exp"] - now() <= 24 * 3600
        assert re.match("mailto:|https:", claims["sub"])
        assert re.fullmatch(r"[\w-]{32}", headers["Topic"])
        return json.loads(decrypt(body, self._key, self._secret)) | {"headers": headers, "size": len(body)}

    def titles(self):
        """Those of the messages that have come since the last look."""
        return [self.next()["title"] for _ in range(self.requests.qsize())]


class PushService:
    """Use as `with PushService() as service:`. It answers nothing while `answering` is cleared."""

    def __init__(self):
        self.answering = threading.Event()
        self.answering.set()
        self._inboxes = {}
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = service._inboxes[self.path]
                status, headers = inbox.answers.pop(0) if inbox.answers else (201, {})
                inbox.requests.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
                service.answering.wait(TIMEOUT)
                # With no status, the connection just closes.
                if status is not None:
                    self.send_response(status)
                    for header in headers.items():
                        self.send_header(*header)
                    self.end_headers()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def inbox(self, server_key):
        inbox = Inbox(self.url, server_key)
        self._inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, player):
        """Switches notices on for a `table_client.Player`'s device."""
        inbox = self.inbox(player.done("GET", "/api/page/push-key")["key"])
        player.done("PUT", "/api/page/me/subscription", **inbox.subscription)
        return inbox
