"""Finishes a .glb for Fyrox where Blender's exporter has no setting for it."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

LINEAR = 9729
FLOAT = 5126


def _with_tangents(document: dict[str, Any], data: bytes) -> bytes:
    """Fyrox works out missing tangents from the UVs. A palette's UVs lie on a line, so it gets
    NaN, and the model catches no light. With no normal map, any tangent will do."""
    for primitive in (each for mesh in document["meshes"] for each in mesh["primitives"]):
        accessor = document["accessors"][primitive["attributes"]["NORMAL"]]
        start = document["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        normals = np.frombuffer(data, "<f4", accessor["count"] * 3, start).reshape(-1, 3)
        across = np.cross(normals, np.eye(3)[np.abs(normals).argmin(axis=1)])
        across /= np.linalg.norm(across, axis=1, keepdims=True)
        tangents = np.column_stack([across, np.ones(len(across))]).astype("<f4").tobytes()
        view = {"buffer": 0, "byteOffset": len(data), "byteLength": len(tangents)}
        primitive["attributes"]["TANGENT"] = len(document["accessors"])
        document["accessors"].append(
            {
                "bufferView": len(document["bufferViews"]),
                "componentType": FLOAT,
                "count": accessor["count"],
                "type": "VEC4",
            }
        )
        document["bufferViews"].append(view)
        data += tangents
    document["buffers"][0]["byteLength"] = len(data)
    return data


def finish(path: Path) -> None:
    """Add tangents, and keep a model with one picture to one texture."""
    whole = path.read_bytes()
    (length,) = struct.unpack_from("<I", whole, 12)
    document = json.loads(whole[20 : 20 + length])
    data = _with_tangents(document, whole[28 + length :])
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
