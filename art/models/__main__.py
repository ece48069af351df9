"""Write the scenery models to data/models."""

from art.models import export
from art.models.catalogue import CATALOGUE, build

for name in CATALOGUE:
    export.write(build(name), export.MODELS / f"{name}.glb")
