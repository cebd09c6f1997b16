"""The long connection's proto2 frame, encoded by hand so that the SDK is not its own judge."""

from dataclasses import dataclass

SERVICE = 7
CONTROL, DATA = 0, 1


def _varint(number):
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + _varint(rest) if rest else bytes([low])


def _field(number, value):
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    return _varint(number << 3 | 2) + _varint(len(value)) + value


def _read_varint(stream, first):
    return first & 0x7F | (_read_varint(stream, next(stream)) << 7 if first & 0x80 else 0)


def _fields(data):
    stream = iter(data)
    for first in stream:
        key, value = _read_varint(stream, first), _read_varint(stream, next(stream))
        yield key >> 3, bytes(next(stream) for _ in range(value)) if key & 7 == 2 else value


@dataclass
class Frame:
    method: int
    headers: dict
    payload: bytes = b""

    def encode(self):
        pairs = (_field(1, k.encode()) + _field(2, v.encode()) for k, v in self.headers.items())
        fields = [(1, 0), (2, 0), (3, SERVICE), (4, self.method), *((5, pair) for pair in pairs)]
        return b"".join(_field(*each) for each in [*fields, (8, self.payload)])

    @classmethod
    def decode(cls, data):
        fields = list(_fields(data))
        pairs = [dict(_fields(value)) for number, value in fields if number == 5]
        headers = {pair[1].decode(): pair[2].decode() for pair in pairs}
        return cls(dict(fields)[4], headers, dict(fields).get(8, b""))
