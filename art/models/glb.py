"""Finishes a .glb for Fyrox where Blender's exporter has no setting for it."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

LINEAR = 9729
UNSIGNED_SHORT = 5123


def _floats(view: bytes, width: int) -> NDArray[np.float32]:
    return np.frombuffer(view, "<f4").reshape(-1, width)


def _add_tangents(document: dict[str, Any], views: list[bytes], attributes: dict[str, int]) -> None:
    """Fyrox works out missing tangents from the UVs. A palette's UVs lie on a line, so it gets
    NaN, and the model catches no light.

    With no normal map, any unit vector away from the normal will do. (y, z, x) or (y, z, -x) is
    at least 45 degrees from (x, y, z), and shares two numbers with it, so that a normal and its
    tangent take five floats and not seven.
    """
    accessor = document["accessors"][attributes["NORMAL"]]
    index = accessor["bufferView"]
    x, y, z = _floats(views[index], 3).T
    last = np.where(y * (x + z) * x * z > 0, -x, x)
    views[index] = np.column_stack([x, y, z, last, np.ones_like(x)]).tobytes()
    document["bufferViews"][index]["byteStride"] = 20
    attributes["TANGENT"] = len(document["accessors"])
    document["accessors"].append({**accessor, "byteOffset": 4, "type": "VEC4"})


def _shorten_uvs(accessor: dict[str, Any], views: list[bytes]) -> None:
    """Sixteen bits place a UV to within a hundredth of a texel."""
    uvs = _floats(views[accessor["bufferView"]], 2)
    views[accessor["bufferView"]] = (uvs.clip(0, 1) * 65535).round().astype("<u2").tobytes()
    accessor.update(componentType=UNSIGNED_SHORT, normalized=True)


def _join(document: dict[str, Any], views: list[bytes]) -> bytes:
    """Lay the views end to end. Equal ones, as many of a clip's channels are, are stored once."""
    data = b""
    offsets: dict[bytes, int] = {}
    for entry, view in zip(document["bufferViews"], views, strict=True):
        if view not in offsets:
            offsets[view] = len(data)
            data += view + bytes(-len(view) % 4)
        entry.update(byteOffset=offsets[view], byteLength=len(view))
    document["buffers"][0]["byteLength"] = len(data)
    return data


def finish(path: Path) -> None:
    """Add tangents, pack the vertices, and keep a model with one picture to one texture."""
    whole = path.read_bytes()
    (length,) = struct.unpack_from("<I", whole, 12)
    document = json.loads(whole[20 : 20 + length])
    views = [
        whole[28 + length + view.get("byteOffset", 0) :][: view["byteLength"]]
        for view in document["bufferViews"]
    ]
    for primitive in (each for mesh in document["meshes"] for each in mesh["primitives"]):
        _add_tangents(document, views, primitive["attributes"])
        _shorten_uvs(document["accessors"][primitive["attributes"]["TEXCOORD_0"]], views)
    data = _join(document, views)
    # Fyrox decodes the picture again for each texture that names it.
    document["textures"] = document["textures"][:1]
    for material in document["materials"]:
        material["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0
    if document["images"][0]["name"].startswith("palette"):
        # Its ramps would mix in the mip levels.
        document["samplers"][0]["minFilter"] = LINEAR
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = b"".join(
        struct.pack("<I", len(chunk)) + kind + chunk
        for kind, chunk in ((b"JSON", text), (b"BIN\0", data))
    )
    path.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks)
