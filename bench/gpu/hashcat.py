"""Has hashcat's kernels look for a known password among random ones.

Each target is made here, without hashcat, so finding the password shows that the kernels compute
the real algorithm.
"""

import base64
import hashlib
import random
import string
import struct
import zlib

import aes
from driver import Device, Module
from workload import Workload, WrongResult

PASSWORD = b"hidden word"
# One candidate in so many is the password.
SPACING = 4099


def swap_words(data: bytes) -> bytes:
    """Big-endian words as the GPU stores them."""
    return b"".join(data[start:start + 4][::-1] for start in range(0, len(data), 4))


class Search(Workload):
    """The 25 arguments that all of hashcat's kernels take."""

    kernels: list[str]
    candidates = 1 << 18
    block = 256
    state_size = 0  # Bytes that each candidate keeps from one kernel to the next.
    rounds = 0
    rules = 0

    def __init__(self, device: Device, digest: bytes = b"", salt: bytes = b"",
                 details: bytes = b"") -> None:
        rng = random.Random(1)
        words = [PASSWORD if n % SPACING == 7 else rng.randbytes(rng.randint(3, 7)).hex().encode()
                 for n in range(self.candidates)]
        self.planted = words.count(PASSWORD)
        self.state = device.allocate(max(self.state_size * self.candidates, 1))
        self.matches, self.reported = device.allocate(4), device.allocate(4)
        unused, full_bitmap = device.allocate(4096), device.upload(b"\xff" * 4)
        settings = struct.pack("11I2Q", 0, 0, 0, 0, 0, self.rounds, self.rules, 1, 0, 0, 0,
                               0, self.candidates)
        self.arguments = [
            device.upload(b"".join(struct.pack("256sI", word, len(word)) for word in words)),
            unused, unused, unused, self.state, unused, *[full_bitmap] * 8, device.allocate(32),
            device.upload(digest.ljust(16, b"\0")), self.matches,
            device.upload(salt.ljust(1024, b"\0")), device.upload(details.ljust(16 << 20, b"\0")),
            self.reported, unused, unused, unused, unused, device.upload(settings)]

    def run(self, module: Module) -> None:
        self.state.fill(0xA5)
        for kernel in self.kernels:
            self.matches.fill(0)
            self.reported.fill(0)
            module.launch(kernel, self.candidates, self.block, *self.arguments)
        if (found := int.from_bytes(self.matches.read(), "little")) != self.planted:
            raise WrongResult(f"found the password {found} times, not {self.planted}")

    def output(self) -> bytes:
        return self.state.read() + self.matches.read()


class Bcrypt(Search):
    kernels = ["m03200_init", "m03200_loop", "m03200_comp"]
    candidates = 1 << 14
    block = 8
    state_size = 4 * (18 + 18 + 1024)
    rounds = 1 << 5

    def __init__(self, device: Device) -> None:
        def decode(text: str) -> bytes:
            letters = string.ascii_uppercase + string.ascii_lowercase + string.digits
            standard = text.translate(str.maketrans("./" + letters, letters + "+/"))
            return swap_words(base64.b64decode(standard + "==")[:16])

        # From crypt(3), for PASSWORD and the setting $2b$05$.
        super().__init__(device, salt=decode("AttuneAttuneAttuneAttu"),
                         digest=decode("HU1ciff.aQVnG56/YhedKEFIqfCpSsC"))


class TrueCrypt(Search):
    """A volume header, with PBKDF2-RIPEMD-160 and AES."""

    kernels = ["m06211_init", "m06211_loop", "m06211_comp"]
    state_size = 4 * 160
    rounds = 127

    def __init__(self, device: Device) -> None:
        rng = random.Random(2)
        salt, master_keys = rng.randbytes(64), rng.randbytes(256)
        header = struct.pack(">4s4xI180x", b"TRUE", zlib.crc32(master_keys)) + master_keys
        keys = hashlib.pbkdf2_hmac("ripemd160", PASSWORD, salt, 1 + self.rounds, 64)
        details = struct.pack("448s196x4s", aes.encrypt_first_sector(keys, header), b"TRUE")
        super().__init__(device, salt=salt, details=details)


class KeePass(Search):
    """A KeePass 2 database, with AES."""

    kernels = ["m13400_init", "m13400_loop", "m13400_comp"]
    state_size = 32
    rounds = 256

    def __init__(self, device: Device) -> None:
        def sha256(data: bytes) -> bytes:
            return hashlib.sha256(data).digest()

        rng = random.Random(3)
        final_seed, round_seed, iv, start = map(rng.randbytes, [32, 32, 16, 16])
        key = sha256(sha256(PASSWORD))
        for _ in range(self.rounds):
            key = aes.encrypt(round_seed, key[:16]) + aes.encrypt(round_seed, key[16:])
        encrypted = aes.encrypt(sha256(final_seed + sha256(key)), aes.xor(start, iv))
        details = struct.pack("I40x", 2) + swap_words(final_seed + round_seed + iv + encrypted)
        super().__init__(device, digest=swap_words(start), details=details)


def zip_encrypt(data: bytes) -> bytes:
    """PKZIP's traditional stream cipher, with PASSWORD."""
    def crc(value: int, byte: int) -> int:
        return zlib.crc32(bytes([byte]), value ^ 0xFFFFFFFF) ^ 0xFFFFFFFF

    first, second, third = 0x12345678, 0x23456789, 0x34567890
    encrypted = bytearray()
    for byte in PASSWORD + data:
        low = third & 0xFFFF | 2
        encrypted.append(byte ^ (low * (low ^ 1) >> 8 & 0xFF))
        first = crc(first, byte)
        second = ((second + (first & 0xFF)) * 0x08088405 + 1) & 0xFFFFFFFF
        third = crc(third, second >> 24)
    return bytes(encrypted[len(PASSWORD):])


class Zip(Search):
    """A deflated file in a ZIP archive. Each candidate is tried as it is, and with suffixes."""

    kernels = ["m17200_sxx"]
    rules = 64

    def __init__(self, device: Device) -> None:
        rng = random.Random(4)
        text = " ".join(str(rng.randrange(300)) for _ in range(500)).encode()
        crc = zlib.crc32(text)
        data = zip_encrypt(rng.randbytes(10) + struct.pack("<H", crc >> 16)
                           + zlib.compress(text, wbits=-zlib.MAX_WBITS))
        details = struct.pack("<5B5IBI2H", 1, 1, 20, 2, 0, len(data), len(text), crc, 0, 0,
                              zlib.DEFLATED, len(data), crc >> 16, crc >> 16)
        super().__init__(device, digest=struct.pack("I", crc), details=details + data)

    def run(self, module: Module) -> None:
        rules = [b":", *(bytes([ord("$"), ord("0") + n]) for n in range(self.rules - 1))]
        module.variable("generic_constant").write(b"".join(r.ljust(128, b"\0") for r in rules))
        super().run(module)
