"""The light and palette of each time of day."""

from dataclasses import dataclass

from art.imaging import Array
from art.skies.projection import direction


@dataclass(frozen=True)
class Mood:
    """Angles are in degrees. Pairs of colours run from shade to light."""

    name: str
    yaw: float
    elevation: float
    gradient: tuple[str, str, str, str]  # Horizon to zenith.
    glow: str
    disc: str
    haze: str
    cloud: tuple[str, str]
    rock: tuple[str, str]
    snow: tuple[str, str]
    forest: tuple[str, str]
    ground: str
    cloud_seed: int
    cloud_count: int = 13
    night: bool = False

    @property
    def light(self) -> Array:
        """The direction towards the sun or moon."""
        return direction(self.yaw, self.elevation)


MOODS = (
    Mood(
        name="morning",
        yaw=125,
        elevation=30,
        gradient=("#F0E8D6", "#BFD8E2", "#7FB0D6", "#4F86BE"),
        glow="#FFF2D6",
        disc="#FFFDF2",
        haze="#B2C9D9",
        cloud=("#B4C5DC", "#FFFAF0"),
        rock=("#566C8E", "#ADABAC"),
        snow=("#A3BCDD", "#FFFAF0"),
        forest=("#2F5158", "#587866"),
        ground="#5C6A4C",
        cloud_seed=3,
    ),
    Mood(
        name="afternoon",
        yaw=225,
        elevation=25,
        gradient=("#F7D6A0", "#E6D6B8", "#92B2C8", "#5483B2"),
        glow="#FFE0A6",
        disc="#FFFAE6",
        haze="#A9B8CB",
        cloud=("#B5B2C4", "#FFEDCC"),
        rock=("#5C6586", "#B49E8C"),
        snow=("#A6B0D0", "#FFF4DC"),
        forest=("#2F4C52", "#6A7654"),
        ground="#626444",
        cloud_seed=8,
    ),
    Mood(
        name="dusk",
        yaw=245,
        elevation=15,
        gradient=("#F5AC78", "#DE9C94", "#8A7EAA", "#3E4C82"),
        glow="#FFB870",
        disc="#FFF0C8",
        haze="#9584A6",
        cloud=("#85709A", "#FFBC98"),
        rock=("#45446C", "#B87E78"),
        snow=("#8884B6", "#FFBFA0"),
        forest=("#283448", "#5C5448"),
        ground="#48443E",
        cloud_seed=12,
    ),
    Mood(
        name="night",
        yaw=150,
        elevation=40,
        gradient=("#6482A8", "#445F8C", "#263A64", "#182548"),
        glow="#7895C2",
        disc="#EEF3F8",
        haze="#3A5078",
        cloud=("#2E426A", "#6C84AC"),
        rock=("#1C2846", "#465A80"),
        snow=("#465C8A", "#9DB4D8"),
        forest=("#121F32", "#243C4C"),
        ground="#1E2A34",
        cloud_seed=21,
        cloud_count=7,
        night=True,
    ),
)
