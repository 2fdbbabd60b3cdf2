"""What serving to a phone needs: this computer's address, and a certificate for it."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path
from tempfile import TemporaryDirectory

import ifaddr
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from pentacade.sim.errors import InputError

_VALID_FOR = timedelta(days=30)
_CLOCK_SLACK = timedelta(days=1)


def choose_address(addresses: list[IPv4Address]) -> IPv4Address:
    """The address that a phone on the same network is likeliest to reach.

    Home networks are mostly 192.168; 172 is more often a container's, and 10 a VPN's.
    """
    usable = [
        each
        for each in addresses
        if each.is_private and not (each.is_loopback or each.is_link_local)
    ]
    if not usable:
        raise InputError(
            "This computer has no address on a local network; join the phone's Wi-Fi, "
            "or give the address with --host."
        )
    return min(usable, key=lambda each: {192: 0, 10: 1}.get(each.packed[0], 2))


def own_addresses() -> list[IPv4Address]:
    addresses = (each for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return [IPv4Address(each.ip) for each in addresses if each.is_IPv4]


def make_tls(address: IPv4Address) -> ssl.SSLContext:
    """A TLS context with a self-signed certificate, whose key lasts as long as the server."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Pentacade")])
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCK_SLACK)
        .not_valid_after(now + _VALID_FOR)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(address)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with TemporaryDirectory() as folder:  # ssl reads a key only from a file
        path = Path(folder) / "server.pem"
        path.write_bytes(secret + certificate.public_bytes(pem))
        tls.load_cert_chain(path)
    return tls
