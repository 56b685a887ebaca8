"""Builds an MSG file: a compound file in which every stream is short."""

import struct

END, FREE, TABLE = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD
SECTOR, SHORT_SECTOR = 512, 64
_INTEGER, _TEXT, _BINARY = 0x0003, 0x001F, 0x0102


def msg(subject, body, attachments):
    files = {
        f"__attach_version1.0_#{rank:08X}": _storage({0x3705: 1, 0x3707: name, 0x3701: content}, bytes(8))
        for rank, (name, content) in enumerate(attachments.items())
    }
    header = struct.pack("<8x4I8x", 0, len(files), 0, len(files))
    return _compound(_storage({0x0037: subject, 0x1000: body}, header) | files)


def _storage(properties, header):
    streams, listing = {}, header
    for id, value in properties.items():
        kind = {int: _INTEGER, str: _TEXT, bytes: _BINARY}[type(value)]
        if kind != _INTEGER:
            streams[f"__substg1.0_{id:04X}{kind:04X}"] = value.encode("utf-16-le") if kind == _TEXT else value
        listing += struct.pack("<HHIQ", kind, id, 6, value if kind == _INTEGER else len(value))
    return streams | {"__properties_version1.0": listing}


def _chained(content, size, area, table):
    """Adds the content to an area of sectors, and returns its first."""
    first, count = len(table), -(-len(content) // size)
    area += content.ljust(count * size, b"\0")
    table += [*range(first + 1, first + count), END]
    return first


def _compound(root):
    entries, short_area, short_table, area, table = [], bytearray(), [], bytearray(), []

    def add(name, content):
        entries.append(entry := {"name": name, "kind": 1, "next": FREE, "child": FREE, "start": 0, "size": 0})
        rank, holder, link = len(entries) - 1, entry, "child"
        if isinstance(content, bytes):
            entry |= {"kind": 2, "size": len(content)}
            entry["start"] = _chained(content, SHORT_SECTOR, short_area, short_table)
        for inner in content.items() if isinstance(content, dict) else ():
            holder[link] = add(*inner)
            holder, link = entries[holder[link]], "next"
        return rank

    add("Root Entry", root)
    entries[0] |= {"kind": 5, "size": len(short_area), "start": _chained(short_area, SECTOR, area, table)}
    short_at = _chained(_numbers(short_table), SECTOR, area, table)
    directory_at = _chained(b"".join(_entry(**entry) for entry in entries), SECTOR, area, table)
    places = (1, directory_at, 0, 4096, short_at, directory_at - short_at, END, 0, len(table))
    header = struct.pack("<8s16x5H10x9I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, *places)
    return header.ljust(SECTOR, b"\xff") + area + _numbers([*table, TABLE]).ljust(SECTOR, b"\xff")


def _entry(name, kind, next, child, start, size):
    spelled = name.encode("utf-16-le")
    return struct.pack("<64sHBB3I36xIQ", spelled, len(spelled) + 2, kind, 1, FREE, next, child, start, size)


def _numbers(values):
    return struct.pack(f"<{len(values)}I", *values)
