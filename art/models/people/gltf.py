"""Writes the .glb. It stores what the looks have in common once, which Blender cannot."""

import json
import struct
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.models.glb import LINEAR
from art.models.kit import unit, vec
from art.models.people.clips import Clip
from art.models.people.figure import Skin
from art.models.people.raster import palette_png
from art.models.people.skeleton import INDEX, PARENT, REST, offset

Json = dict[str, Any]
Data = NDArray[Any]
COMPONENTS = {"uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
CLAMP = 33071
# The length of the list of row numbers that sparse accessors share.
MOST_ROWS = 9600
# With no normal map, a tangent need only differ from the normal, so one serves every vertex.
TANGENT = unit((0.31, -0.83, -0.47))


class Store:
    """The buffer and its accessors. Whatever is given twice is kept once."""

    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []
        self._places: dict[tuple[bytes, int], int] = {}

    def view(self, data: bytes, stride: int = 0) -> int:
        if (data, stride) not in self._places:
            self._places[data, stride] = len(self.views)
            entry = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
            self.views.append(entry | ({"byteStride": stride} if stride else {}))
            self.data += data + bytes(-len(self.data + data) % 4)
        return self._places[data, stride]

    def add(self, rows: Data, base: Data | None = None, stride: int = 0, **more: Any) -> int:
        """An accessor. Rows are stored as their differences from `base`, if there is one."""
        stored = rows if base is None else base
        padded = np.pad(stored, ((0, 0), (0, max(stride - stored[0].nbytes, 0))))
        entry: Json = {
            "bufferView": self.view(padded.tobytes(), stride),
            "componentType": COMPONENTS[rows.dtype.name],
            "count": len(rows),
            "type": TYPES[rows.shape[1]],
            **more,
        }
        if len(changed := np.flatnonzero((rows != stored[: len(rows)]).any(axis=1))):
            entry["sparse"] = self._sparse(rows, changed)
        if entry not in self.accessors:
            self.accessors.append(entry)
        return self.accessors.index(entry)

    def _sparse(self, rows: Data, changed: Data) -> Json:
        first, size = int(changed[0]), rows[0].nbytes
        if len(rows) <= MOST_ROWS and (len(rows) - first) * size < len(changed) * (size + 2):
            # A run to the end needs no list of its own.
            changed = np.arange(first, len(rows))
            counting = self.view(np.arange(MOST_ROWS, dtype="<u2").tobytes())
            indices = {"bufferView": counting, "byteOffset": 2 * first}
        else:
            indices = {"bufferView": self.view(changed.astype("<u2").tobytes())}
        return {
            "count": len(changed),
            "indices": indices | {"componentType": COMPONENTS["uint16"]},
            "values": {"bufferView": self.view(rows[changed].tobytes())},
        }


def _bounds(rows: Data) -> Json:
    """With no more digits than it takes to name each 32-bit number."""
    ends = {"min": rows.min(axis=0), "max": rows.max(axis=0)}
    return {end: [float(str(number)) for number in numbers] for end, numbers in ends.items()}


def _shape(skin: Skin) -> dict[str, Data]:
    is_rigid = skin.bones[:, :1] == skin.bones[:, 1:]
    joints = np.pad(np.where(is_rigid, skin.bones * (1, 0), skin.bones), ((0, 0), (0, 2)))
    return {
        "POSITION": skin.points.round(5).astype("<f4"),
        "NORMAL": unit(skin.normals).astype("<f4"),
        "TANGENT": np.tile(vec((*TANGENT, 1)), (len(joints), 1)).astype("<f4"),
        "TEXCOORD_0": (skin.uvs * 255).round().astype("u1"),
        "JOINTS_0": joints.astype("u1"),
        "WEIGHTS_0": np.where(is_rigid, (255, 0, 0, 0), (128, 127, 0, 0)).astype("u1"),
        "indices": skin.triangles.reshape(-1, 1).astype("<u2"),
    }


def _primitives(store: Store, skins: list[Skin]) -> Iterator[Json]:
    shapes = [_shape(skin) for skin in skins]
    base = {name: max((shape[name] for shape in shapes), key=len) for name in shapes[0]}
    for shape in shapes:
        if np.abs(shape["NORMAL"] @ TANGENT).max() > 0.999999:
            raise SystemExit("Refused: a normal lies along the tangent")
        indices = store.add(shape.pop("indices"), base["indices"])
        scaled: Json = {"normalized": True}
        more = {"POSITION": _bounds(shape["POSITION"]), "WEIGHTS_0": scaled, "TEXCOORD_0": scaled}
        attributes = {
            name: store.add(rows, base[name], max(rows[0].nbytes, 4), **more.get(name, {}))
            for name, rows in shape.items()
        }
        yield {"attributes": attributes, "indices": indices, "material": 0}


def _animation(store: Store, name: str, clip: Clip) -> Json:
    samplers: list[Json] = []
    channels = []
    for bone in INDEX.values():
        places = (clip.keys[:, bone, :3].round(5) + 0.0).astype("<f4")
        turns = (clip.keys[:, bone, 3:] * 32767).round().astype("<i2")
        for path, rows in (("translation", places), ("rotation", turns)):
            kept = [0, -1] if (rows == rows[0]).all() else slice(None)
            times = clip.times[kept, None].astype("<f4")
            more: Json = {"normalized": True} if path == "rotation" else {}
            sampler = {
                "input": store.add(times, **_bounds(times)),
                "output": store.add(rows[kept], **more),
            }
            if sampler not in samplers:
                samplers.append(sampler)
            target = {"node": bone, "path": path}
            channels.append({"sampler": samplers.index(sampler), "target": target})
    return {"name": name, "samplers": samplers, "channels": channels}


def _bone(name: str) -> Json:
    children = [INDEX[child] for child, parent in PARENT.items() if parent == name]
    node = {"name": name, "translation": offset(name).round(5).tolist()}
    return node | ({"children": children} if children else {})


def encode(skins: dict[str, Skin], clips: dict[str, Clip]) -> bytes:
    store = Store()
    binds = np.tile(np.eye(4), (len(REST), 1, 1))
    binds[:, 3, :3] = -vec(list(REST.values()))
    # Fyrox finds a node's mesh by counting nodes, so both lists must be in one order.
    looks = [{"name": f"look_{name}", "mesh": i, "skin": 0} for i, name in enumerate(skins)]
    surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.8}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0, *range(len(REST), len(REST) + len(looks))]}],
        "nodes": [*map(_bone, REST), *looks],
        "skins": [
            {
                "joints": list(INDEX.values()),
                "inverseBindMatrices": store.add(binds.reshape(-1, 16).astype("<f4")),
            }
        ],
        "meshes": [{"primitives": [each]} for each in _primitives(store, list(skins.values()))],
        "animations": [_animation(store, name, clip) for name, clip in clips.items()],
        "materials": [{"name": "palette", "pbrMetallicRoughness": surface}],
        "textures": [{"sampler": 0, "source": 0}],
        "samplers": [{"magFilter": LINEAR, "minFilter": LINEAR, "wrapS": CLAMP, "wrapT": CLAMP}],
        "images": [
            {"name": "palette", "mimeType": "image/png", "bufferView": store.view(palette_png())}
        ],
        "accessors": store.accessors,
        "bufferViews": store.views,
        "buffers": [{"byteLength": len(store.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = b"".join(
        struct.pack("<I", len(chunk)) + kind + chunk
        for kind, chunk in ((b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", store.data))
    )
    return b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks
