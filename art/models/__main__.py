"""Write the scenery models to data/models."""

from art.models import export
from art.models.catalogue import CATALOGUE, METAL, build, build_stand_ins

for name in CATALOGUE:
    full = build(name)
    export.write(full, export.MODELS / f"{name}.glb", name in METAL)
    for level, mesh in build_stand_ins(name, full).items():
        export.write(mesh, export.MODELS / f"{level}.glb")
