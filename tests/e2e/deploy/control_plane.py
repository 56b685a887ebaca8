"""A real Kubernetes API server with its etcd, on loopback. It has no node, so it admits and never runs."""

import secrets
import subprocess

import httpx
import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from conclave.stack.conda import conda_programs
from conclave.stack.private import LOOPBACK, free_port
from conclave.stack.probe import answers
from conclave.stack.server import Launch, Server


class Etcd(Server):
    name = "etcd"

    def prepare(self):
        clients, peers = (f"http://{LOOPBACK}:{port}" for port in (self.port, free_port()))
        options = {
            "listen-client-urls": clients,
            "advertise-client-urls": clients,
            "listen-peer-urls": peers,
            "initial-advertise-peer-urls": peers,
            "initial-cluster": f"default={peers}",
        }
        return Launch([conda_programs("etcd", 3) / "etcd", *_flags(options)], self.folder)

    def is_ready(self):
        return answers(self.port, "/health")


class ApiServer(Server):
    name = "kube-apiserver"

    def __init__(self, folder, etcd):
        super().__init__(folder)
        self._etcd, self._token = etcd, secrets.token_hex()
        self._url = f"https://{LOOPBACK}:{self.port}"

    def prepare(self):
        (self.folder / "tokens.csv").write_text(f"{self._token},test,test,system:masters\n")
        (self.folder / "accounts.key").write_bytes(_signing_key())
        options = {
            "etcd-servers": f"http://{LOOPBACK}:{self._etcd.port}",
            "bind-address": LOOPBACK,
            "advertise-address": LOOPBACK,
            "secure-port": self.port,
            "cert-dir": ".",
            "token-auth-file": "tokens.csv",
            "service-account-issuer": self._url,
            "service-account-key-file": "accounts.key",
            "service-account-signing-key-file": "accounts.key",
            "service-cluster-ip-range": "10.0.0.0/24",
            "endpoint-reconciler-type": "none",
            # It would wait for a controller to create the namespace's default account.
            "disable-admission-plugins": "ServiceAccount",
        }
        program = conda_programs("kubernetes-server", 1) / "kube-apiserver"
        return Launch([program, *_flags(options)], self.folder, grace_seconds=0.1)

    def is_ready(self):
        headers = {"Authorization": f"Bearer {self._token}"}
        try:
            return httpx.get(f"{self._url}/readyz", headers=headers, verify=False, trust_env=False).is_success
        except httpx.TransportError:
            return False

    def kubectl(self, *arguments, objects=()):
        """A warning fails the command, since pod security only warns about a Deployment."""
        access = {"server": self._url, "token": self._token, "certificate-authority": "apiserver.crt"}
        program = conda_programs("kubernetes-client", 1) / "kubectl"
        return subprocess.run(
            [program, *_flags(access), "--warnings-as-errors", *arguments],
            input=yaml.safe_dump_all(objects),
            cwd=self.folder,
            env={"HOME": str(self.folder)},
            capture_output=True,
            text=True,
        )


def _flags(options):
    return [f"--{name}={value}" for name, value in options.items()]


def _signing_key():
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
