"""AES-256 encryption, to make the inputs that hashcat's kernels must decrypt. Not for secrets."""


def xor(*blocks: bytes) -> bytes:
    total = 0
    for block in blocks:
        total ^= int.from_bytes(block)
    return total.to_bytes(len(blocks[0]))


def double(byte: int) -> int:
    """Multiplies by x in AES's field."""
    return byte << 1 ^ (0x11B if byte & 0x80 else 0)


def make_sbox() -> bytes:
    powers = [1]
    while len(powers) < 255:
        powers.append(powers[-1] ^ double(powers[-1]))
    inverses = [0] + [powers[-powers.index(byte)] for byte in range(1, 256)]
    spread = [b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4 for b in inverses]
    return bytes((bits ^ bits >> 8 ^ 0x63) & 0xFF for bits in spread)


SBOX = make_sbox()


def expand(key: bytes) -> list[bytes]:
    while len(key) < 240:
        word = key[-4:]
        if len(key) % 32 == 0:
            constant = bytes([1 << len(key) // 32 - 1, 0, 0, 0])
            word = xor((word[1:] + word[:1]).translate(SBOX), constant)
        elif len(key) % 16 == 0:
            word = word.translate(SBOX)
        key += xor(key[-32:-28], word)
    return [key[start:start + 16] for start in range(0, 240, 16)]


def encrypt(key: bytes, block: bytes) -> bytes:
    def turned(rows: int) -> bytes:
        return bytes(block[i & 12 | i + rows & 3] for i in range(16))

    first, *middle, last = expand(key)
    block = xor(block, first)
    for number, round_key in enumerate([*middle, last]):
        block = bytes(SBOX[block[5 * i % 16]] for i in range(16))
        if number < len(middle):
            block = xor(bytes(map(double, xor(block, turned(1)))), turned(1), turned(2), turned(3))
        block = xor(block, round_key)
    return block


def encrypt_first_sector(keys: bytes, data: bytes) -> bytes:
    """XTS mode, with 64 bytes of keys."""
    tweak, result = encrypt(keys[32:], bytes(16)), b""
    for start in range(0, len(data), 16):
        result += xor(encrypt(keys[:32], xor(data[start:start + 16], tweak)), tweak)
        value = int.from_bytes(tweak, "little") << 1
        tweak = (value ^ (1 << 128 | 0x87 if value >> 128 else 0)).to_bytes(16, "little")
    return result
